#include "packs/output.hpp"

#include "archive/rebuild.hpp"
#include "archive/write.hpp"
#include "base/input_log.hpp"
#include "base/text.hpp"
#include "game/doom/input_files.hpp"
#include "game/doom/tables/name_lists.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const Rule files_not_held{
    "files-not-held", Severity::warning, "The output's form has no place for some files.",
    "A WAD has no folders, so it cannot hold models and other files that are found only by their "
    "paths. Write a PK3 to keep them."};
const Rule needs_free_iwad{
    "needs-free-iwad", Severity::note, "The result needs patches that only the free IWAD has.",
    "Its list was laid over Freedoom's, so it does not start on the original game. To play it "
    "there, make it again with that game's IWAD as --base."};

constexpr const Rule* all_output_rules[] = {&files_not_held, &needs_free_iwad};

Names textures_needing_extras(const Wad& pack, const Base& base) {
    Names names;
    const Lump* pnames = pack.find("PNAMES", {Section::global});
    if (base.extra_patches.empty() || pnames == nullptr)
        return names;
    const auto is_extra = [&](const Placement& at) {
        return at.patch && base.is_extra_patch(*at.patch) && pack.find(*at.patch) == nullptr;
    };
    for (const LumpName name : texture_list_names)
        if (const Lump* list = pack.find(name, {Section::global}))
            for (const TextureDef& def :
                 read_texture_list(list->blob(), read_pnames(pnames->blob())).textures)
                if (std::ranges::any_of(def.patches, is_extra))
                    names.push_back(def.name);
    return names;
}

// Textures come and go with every prune, but a map must not, and nor must most of anything else.
std::vector<Overlap> compare_with_old(const Path& path, const Wad& pack) {
    const Archive archive = Archive::open(path);
    if (pack.is_pk3() ? archive.kind() != ArchiveKind::zip || !has_doom_resources(archive)
                      : archive.kind() != ArchiveKind::wad)
        fail("another kind of file");
    const Wad old(archive);
    Overlap whole{.may_drop = false};
    if (old.is_iwad() || (is_whole_game(old) && !is_whole_game(pack)))
        whole.add(false, "a whole game");
    const auto maps = played_maps({&pack, 1});
    std::unordered_set<const Lump*> in_maps;
    for (const MapLumps& map : find_maps(old)) {
        whole.add(maps.contains(map.name()), std::string(map.name().text()));
        in_maps.insert(map.file);
        for (const Lump& lump : map.lumps)
            in_maps.insert(&lump);
    }
    Overlap others;
    for (const Lump& lump : old.lumps()) {
        const bool is_of_textures = lump.section == Section::patches ||
                                    lump.section == Section::flats ||
                                    lump.section == Section::textures || is_table_lump(lump) ||
                                    lump.name == "TEXTURES" || lump.name == "ANIMDEFS";
        const bool is_kept =
            pack.find(lump.name) != nullptr || pack.find_path(lump.path()) != nullptr;
        if (lump.size() > 0 && !in_maps.contains(&lump) && (is_kept || !is_of_textures))
            others.add(is_kept, std::string(lump.file != nullptr ? lump.path() : lump.name.text()));
    }
    return {whole, others};
}

bool lies_below(const Path& file, const Path& folder) {
    const Path top = absolute(real_path(folder)) / "";
    return absolute(real_path(file)).string().starts_with(top.string());
}

} // namespace

const RuleGroup output_rules{"Doom: packs that are written", all_output_rules};

Findings check_written(const PackFile& pack, const Base& base) {
    constexpr std::size_t most_shown = 10;
    Findings findings;
    if (!pack.left_out.empty()) {
        Finding& finding = findings.emplace_back(Finding{
            &files_not_held, pack.wad.origin(),
            fmt::format("a {} has no place for {}: {}", pack.wad.is_pk3() ? "PK3" : "WAD",
                        counted(pack.left_out.size(), "file"), listed(pack.left_out, most_shown))});
        for (const std::string& file : pack.left_out)
            finding.objects.push_back(object("file", file));
        finding.lists_faults = true;
    }
    if (const Names names = textures_needing_extras(pack.wad, base); !names.empty()) {
        const Iwad& iwad = base.set.iwad();
        findings.push_back(finding_about(
            needs_free_iwad, pack.wad.origin(), "texture", names,
            fmt::format(
                "it needs {0} and does not start on {1}, which lacks patches of {2}; for {1}, "
                "pass its IWAD as --base",
                iwad.title, iwad.stands_in_for->title, some("texture", names))));
    }
    return findings;
}

void save_pack(const PackFile& pack, const SaveOptions& options, Findings& findings) {
    const Path path = pack.wad.origin().file;
    const auto compare = [&](const Path& old) { return compare_with_old(old, pack.wad); };
    // Within an input folder, a file was skipped only in case it was an earlier output.
    const auto holds_it = [&](const Path& input) { return lies_below(path, input); };
    if (options.force && holds_data(path) && std::ranges::any_of(options.inputs, holds_it)) {
        try {
            Findings unwanted;
            check_rebuild(path, false, compare, unwanted);
        } catch (const Error&) {
            InputLog::add(path);
        }
    }
    check_rebuild(path, options.force, compare, findings);
    if (const auto* wad = std::get_if<Blob>(&pack.contents))
        write_file(path, wad->bytes());
    else
        write_archive(std::get<Archive>(pack.contents));
}

} // namespace mw::doom
