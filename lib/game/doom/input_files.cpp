#include "game/doom/input_files.hpp"

#include "base/name.hpp"
#include "doom/iwads.hpp"
#include "doom/pk3.hpp"
#include "doom/udmf.hpp"
#include "game/doom/source/build_lists.hpp"
#include "game/doom/source/source_tree.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

bool is_known_lump(const Pk3Entry& entry) {
    static const NameSet names{"TEXTURES", "TEXTURE1", "TEXTURE2", "PNAMES",   "PLAYPAL",
                               "ANIMATED", "ANIMDEFS", "SWITCHES", "MAPINFO",  "ZMAPINFO",
                               "UMAPINFO", "EMAPINFO", "DECORATE", "ZSCRIPT",  "DEHACKED",
                               "GLDEFS",   "SNDINFO",  "GAMEINFO", "HIRESTEX", "VOXELDEF"};
    return entry.section() == Section::global && names.contains(entry.name()) &&
           !has_extension(entry.path, ".def") && !has_extension(entry.path, ".con");
}

bool is_in_picture_folder(const Pk3Entry& entry) {
    constexpr Section sections[] = {Section::textures, Section::flats,   Section::patches,
                                    Section::hires,    Section::sprites, Section::graphics};
    return std::ranges::count(sections, entry.section()) > 0;
}

bool is_builds(const Pk3Entry& entry) {
    constexpr std::string_view extensions[] = {".con", ".def", ".art", ".map", ".grp", ".grpinfo"};
    return std::ranges::any_of(
        extensions, [&](std::string_view ending) { return has_extension(entry.path, ending); });
}

bool has_resources(const Archive& archive, std::span<const Pk3Entry> entries) {
    const bool is_named_pk3 = has_extension(archive.path().string(), ".pk3") ||
                              has_extension(archive.path().string(), ".ipk3");
    bool has_art = false;
    bool has_wad = false;
    for (const Pk3Entry& entry : entries) {
        if (has_extension(entry.stored_path, ".wad"))
            has_wad = true;
        else if (is_known_lump(entry))
            return true;
        else
            has_art = has_art || is_named_pk3 || is_in_picture_folder(entry) ||
                      entry.path != entry.stored_path;
    }
    return has_art && (has_wad || std::ranges::none_of(entries, is_builds));
}

// Throws if it is a map of ECWolf's, which would read as a damaged Doom map.
void refuse_ecwolf(const Wad& wad) {
    if (const Lump* text = wad.find("TEXTMAP"); text != nullptr && is_ecwolf_map(text->text()))
        fail(wad.origin(), "its map is ECWolf's (namespace Wolf3D), and those are not supported");
}

// `pk3` is the archive as the port loads it, or null.
void add_wads(const Archive& archive, std::span<const Pk3Entry> entries, const Wad* pk3,
              InputFiles& files, Findings& findings) {
    // A folder with no maps/ may be a project's, with its resource WADs anywhere.
    const bool is_strict =
        pk3 != nullptr && (archive.kind() != ArchiveKind::folder ||
                           std::ranges::any_of(entries, [](const Pk3Entry& entry) {
                               return map_named_by(entry.path).has_value();
                           }));
    for (const Pk3Entry& entry : entries) {
        if (!has_extension(entry.path, ".wad"))
            continue;
        try {
            if (pk3 != nullptr && map_named_by(entry.path)) {
                refuse_ecwolf(pk3->find_path(entry.path)->file->as_wad());
                continue;
            }
            const Wad wad(archive.read(*entry.entry));
            refuse_ecwolf(wad);
            (is_strict && !entry.is_inner_wad() ? files.strays : files.wads)
                .push_back({wad, entry.path});
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
}

InputFiles built_files(const Archive& tree, std::span<const Wad> below, const ModOptions& options,
                       Findings& findings) {
    BuiltSource built = build_source(tree, stacked(below, {}), target_of(Port::boom),
                                     {.wadinfo = sole_deutex_list(tree),
                                      .palette = options.palette,
                                      .jobs = options.jobs,
                                      .is_loaded_only = true});
    for (Finding& finding : built.findings)
        if (finding.rule == &unreadable_file)
            findings.push_back(std::move(finding));
    return {{Wad(Blob({tree.path().string()}, built.pack.write_wad(built.is_game)))},
            std::move(built.wads)};
}

} // namespace

bool has_doom_resources(const Archive& archive) {
    return (archive.kind() == ArchiveKind::zip || archive.kind() == ArchiveKind::folder) &&
           (is_source_tree(archive) || has_resources(archive, read_pk3_directory(archive)));
}

InputFiles read_input(const Archive& archive, std::span<const Wad> below, const ModOptions& options,
                      Findings& findings) {
    InputFiles files;
    if (archive.kind() == ArchiveKind::wad) {
        try {
            const Wad wad(archive);
            refuse_ecwolf(wad);
            files.wads.push_back({wad});
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
        return files;
    }

    const bool is_source = is_source_tree(archive) || !sole_deutex_list(archive).empty();
    try {
        if (is_source)
            return built_files(archive, below, options, findings);
    } catch (const Error& error) {
        findings.push_back(unreadable(error)); // Its maps can still be read.
    }

    const std::vector<std::string> filters = iwad_of(below).filters();
    const std::vector<Pk3Entry> entries = read_pk3_directory(archive, filters);
    const Wad* pk3 = !is_source && has_resources(archive, entries)
                         ? &files.resources.emplace_back(archive, filters)
                         : nullptr;
    add_wads(archive, entries, pk3, files, findings);
    return files;
}

InputFiles read_wads_of_maps(const Archive& folder, Findings& findings) {
    InputFiles files;
    add_wads(folder, read_pk3_directory(folder), nullptr, files, findings);
    std::erase_if(files.wads,
                  [](const PlacedWad& placed) { return find_maps(placed.wad).empty(); });
    return files;
}

} // namespace mw::doom
