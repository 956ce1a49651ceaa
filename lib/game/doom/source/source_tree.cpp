#include "game/doom/source/source_tree.hpp"

#include "base/text.hpp"
#include "base/text_file.hpp"
#include "doom/wadinfo.hpp"
#include "game/doom/source/conversion.hpp"
#include "game/doom/tables/name_lists.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const Rule colours_matched{"colours-matched", Severity::note,
                           "Pictures have colours that the palette lacks.",
                           "Each such pixel takes the nearest colour."};
const Rule files_ignored{"files-ignored", Severity::note, "Files in the folder are not sources.",
                         "In a DeuTex tree, name a file in wadinfo.txt to have it in the pack. "
                         "Otherwise put it in lumps/."};
const Rule picture_not_found{"picture-not-found", Severity::warning,
                             "wadinfo.txt lists a picture that has no file.",
                             "The pack lacks that lump. Add the file, or take the line out."};
const Rule built_without_base{
    "built-without-base", Severity::warning, "The pack's list lacks the game's textures.",
    "It replaces the game's list, so they vanish. Pass the IWAD as --base."};
const Rule repeated_definition{"repeated-definition", Severity::warning,
                               "The source defines a texture twice.", "The first one counts."};

constexpr const Rule* all_source_rules[] = {&colours_matched, &files_ignored, &picture_not_found,
                                            &built_without_base, &repeated_definition};

// Where its src/ is, within the folder.
std::optional<std::string_view> doommake_prefix(const Archive& folder) {
    constexpr std::string_view script = "doommake.script";
    if (folder.find(script) != nullptr)
        return "src/";
    std::error_code ignored;
    const Path whole = canonical(folder.path(), ignored);
    constexpr std::string_view own_folders[] = {"assets/_global/",   "wads/textures/",
                                                "convert/flats/",    "convert/patches/",
                                                "convert/texture1/", "convert/texture2/"};
    const auto is_doommakes = [&](const Entry& entry) {
        return std::ranges::any_of(
            own_folders, [&](std::string_view start) { return entry.name.starts_with(start); });
    };
    if ((whole.filename() == "src" && exists(whole.parent_path() / script, ignored)) ||
        std::ranges::any_of(folder.entries(), is_doommakes))
        return "";
    return std::nullopt;
}

std::optional<Blob> deutex_list(const Archive& folder) {
    const Entry* entry = folder.find(order_file);
    if (entry == nullptr)
        return std::nullopt;
    const Blob list = read_text(folder.read(*entry));
    return has_wadinfo_sections(list.text()) && !is_exported_order(list.text())
               ? std::optional(list)
               : std::nullopt;
}

SourceFiles read_source_files(const Archive& folder, const Base& base, const Path& wadinfo) {
    if (!wadinfo.empty()) {
        std::error_code ignored;
        const Path inside = folder.path() / wadinfo;
        return read_deutex_tree(folder, read_file(exists(inside, ignored) ? inside : wadinfo),
                                base);
    }
    if (const auto prefix = doommake_prefix(folder))
        return read_doommake_tree(folder, *prefix, base);
    if (const auto list = deutex_list(folder))
        return read_deutex_tree(folder, *list, base);
    return read_wadtex_folder(folder);
}

// The patches that a list which is given as a lump can place.
Names given_patch_names(const SourceFiles& source) {
    const SourceLump* pnames = source.global_lump("PNAMES");
    return pnames != nullptr ? read_pnames(pnames->read()) : Names();
}

// Makes a texture of each picture that is to be one. In wadtex's own layout, so is one in patches/
// that neither wadinfo.txt nor any texture accounts for, the base's included.
void define_loose_pictures(SourceFiles& source, std::span<const Converted> converted,
                           const Base& base, UniqueNames& new_names) {
    const bool is_own_layout = source.layout == SourceLayout::wadtex;
    const Names given = given_patch_names(source);
    NameSet placed(given.begin(), given.end());
    NameSet defined;
    for (const auto& text : source.lists)
        for (const TextureDef& def :
             text ? std::span(text->list.textures) : std::span<const TextureDef>()) {
            defined.insert(def.name);
            for (const Placement& at : def.patches)
                placed.insert(at.patch.value_or(LumpName()));
        }
    const NameSet stock_patches(base.set.pnames().begin(), base.set.pnames().end());
    for (const SourceLump& lump : source.lumps)
        new_names.reserve(lump.name);

    for (std::size_t i = 0; i < source.lumps.size(); ++i) {
        SourceLump& lump = source.lumps[i];
        const LumpName texture = lump.name;
        const bool is_unaccounted =
            is_own_layout && !lump.is_in_order_file && !stock_patches.contains(texture);
        const PictureHeader size = picture_header({.bytes_in_wad = converted[i].bytes});
        if (lump.section != Section::patches || size.width == 0 || defined.contains(texture) ||
            (is_own_layout && placed.contains(texture)) || (!lump.texture_in && !is_unaccounted))
            continue;
        // Under its own name, the picture would also show wherever the base has that name.
        if (is_own_layout && find_lump(base.set.wads(), texture) != nullptr)
            lump.name = new_names.like(texture);
        auto& text =
            source.lists[static_cast<int>(lump.texture_in.value_or(TextureKind::texture1))];
        std::vector<TextureDef>& textures = (text ? *text : text.emplace()).list.textures;
        if (textures.empty() && base.tables.walls.empty() && &text == source.lists.data())
            textures.push_back(
                {"AASHITTY", size.width, size.height, {{lump.name}}}); // Never drawn.
        textures.push_back({texture, size.width, size.height, {{lump.name}}});
    }
}

// A list that the source does not touch is the game's own business. It is left out wherever the
// pack might be played on another game than the base.
TextureLists lists_to_write(const SourceFiles& source, const Base& base,
                            std::span<const Animation> animations) {
    TextureLists lists = lay_over(base, source.lists, animations);
    if (source.layout == SourceLayout::wadtex && (base.extra_walls.empty() || source.lists[0]))
        return lists;
    const TextureLists stock = lay_over(base, {}, {});
    for (std::size_t list = 0; list < lists.size(); ++list)
        if (!source.lists[list] && lists[list] == stock[list])
            lists[list].reset();
    return lists;
}

// Returns how many textures the source defines.
std::size_t add_source_tables(const SourceFiles& source, const Base& base, const Origin& folder,
                              PackWriter& out) {
    const TableText& own = source.tables;
    const std::vector<Animation> animations =
        own.complete_animations ? own.animations : lay_over(base.set.animations(), own.animations);
    std::size_t textures = 0;
    bool has_lists = source.pnames.has_value();
    for (const auto& text : source.lists) {
        textures += text ? text->list.textures.size() : 0;
        has_lists |= text && text->complete;
    }
    if (has_lists || textures > 0) {
        for (const LumpName given : {"TEXTURE1", "TEXTURE2", "PNAMES"})
            if (source.global_lump(given) != nullptr)
                fail(folder,
                     "it has {} as a lump, which would be hidden by the lists for its other "
                     "textures; export the pack that the lump comes from, and add to that",
                     given);
        out.add_lists(lists_to_write(source, base, animations),
                      source.pnames.value_or(base.set.pnames()));
    }
    if (own.complete_animations || !own.animations.empty())
        out.add(Section::global, "ANIMATED", write_animated(animations));
    if (own.complete_switches || !own.switches.empty())
        out.add(Section::global, "SWITCHES",
                write_switches(own.complete_switches
                                   ? own.switches
                                   : lay_over(base.set.switches(), own.switches)));
    for (const Animation& animation : animations)
        if (animation.surface == Surface::flat)
            out.keep_together(Section::flats,
                              out.names_between(Section::flats, animation.first, animation.last));
    return textures;
}

Finding finding_about_files(const Rule& rule, const Origin& folder,
                            std::span<const std::string> files, std::string_view what) {
    constexpr std::size_t most_shown = 10;
    Finding finding{&rule, folder, fmt::format("{}: {}", what, listed(files, most_shown))};
    for (const std::string& file : files)
        finding.objects.push_back(object("file", file));
    return finding;
}

Findings source_findings(const SourceFiles& source, std::span<const Converted> converted,
                         const Origin& folder) {
    Findings findings = source.findings;
    Names inexact;
    for (std::size_t i = 0; i < converted.size(); ++i)
        if (!converted[i].is_exact)
            inexact.push_back(source.lumps[i].name);
    if (!inexact.empty())
        findings.push_back(finding_about(
            colours_matched, folder, "picture", inexact,
            fmt::format("the nearest colours of the palette stand in for others in {}",
                        some("picture", inexact))));
    // In the order of SourceLayout.
    constexpr std::string_view why_ignored[] = {"left out, as neither pictures nor in lumps/",
                                                "left out, as the list does not name them",
                                                "left out, as only DoomMake can convert them"};
    if (!source.ignored.empty())
        findings.push_back(finding_about_files(files_ignored, folder, source.ignored,
                                               why_ignored[static_cast<int>(source.layout)]));
    if (!source.missing.empty())
        findings.push_back(finding_about_files(picture_not_found, folder, source.missing,
                                               "listed, but there is no such picture"));
    Names repeated;
    NameSet defined;
    for (const auto& text : source.lists)
        if (text && !text->complete)
            for (const TextureDef& def : text->list.textures)
                if (!defined.insert(def.name).second)
                    repeated.push_back(def.name);
    if (!repeated.empty())
        findings.push_back(finding_about(
            repeated_definition, folder, "texture", repeated,
            fmt::format("a second definition of {} was left out", some("texture", repeated))));
    return findings;
}

void add_ready_wads(BuiltSource& built) {
    for (const PlacedWad& placed : built.wads) {
        for (const Lump& lump : placed.wad.lumps())
            if (is_table_lump(lump))
                fail(placed.wad.origin(),
                     "it has a {} of its own; merge it with the built pack instead", lump.name);
        built.pack.add_all(placed.wad);
    }
}

} // namespace

const RuleGroup source_rules{"Doom: building a pack from its sources", all_source_rules};

const SourceLump* SourceFiles::global_lump(LumpName name) const {
    const auto found = std::ranges::find_if(lumps, [&](const SourceLump& lump) {
        return lump.section == Section::global && lump.name == name;
    });
    return found == lumps.end() ? nullptr : &*found;
}

bool is_source_tree(const Archive& folder) {
    if (folder.kind() != ArchiveKind::folder)
        return false;
    if (const Entry* order = folder.find(order_file);
        doommake_prefix(folder) ||
        (order != nullptr && has_wadinfo_sections(read_text(folder.read(*order)).text())))
        return true;
    return std::ranges::any_of(list_files, [&](std::string_view list) {
        return folder.find(list) != nullptr ||
               folder.find(fmt::format("textures/{}", list)) != nullptr;
    });
}

BuiltSource build_source(const Archive& folder, std::vector<Wad> base_wads, const Target& target,
                         const SourceOptions& options) {
    const Origin origin{folder.path().string()};
    UniqueNames new_names(base_wads);
    TableReader reader(new_names);
    const Base base(std::move(base_wads), target, reader);
    SourceFiles source = read_source_files(folder, base, options.wadinfo);
    const bool has_base = !base.set.wads().empty();
    BuiltSource built{.wads = std::move(source.wads),
                      .is_game = !has_base && !source.is_exported_pack &&
                                 source.global_lump("PLAYPAL") != nullptr};

    const std::optional<Palette> palette = source_palette(source, base, options.palette);
    if (!palette && !options.is_loaded_only)
        fail_for_want_of_palette();
    std::vector<Converted> converted = convert_all(source, palette, options.jobs);
    define_loose_pictures(source, converted, base, new_names);
    built.findings = source_findings(source, converted, origin);
    if (!options.is_loaded_only)
        add_ready_wads(built);
    for (std::size_t i = 0; i < converted.size(); ++i)
        built.pack.add(source.lumps[i].section, source.lumps[i].name,
                       std::move(converted[i].bytes));
    if (built.is_game && source.global_lump("COLORMAP") == nullptr)
        built.pack.add(Section::global, "COLORMAP", colormap_of(*palette));
    built.textures = add_source_tables(source, base, origin, built.pack);

    if (const auto& first = source.lists[0];
        !has_base && !built.is_game && first && !first->complete && built.textures > 0)
        built.findings.push_back({&built_without_base, origin,
                                  "without --base, TEXTURE1 holds only this folder's textures, and "
                                  "loading it makes the game's own vanish"});
    return built;
}

} // namespace mw::doom
