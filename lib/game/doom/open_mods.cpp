#include "game/doom/open_mods.hpp"

#include "archive/folder.hpp"
#include "base/name.hpp"
#include "doom/udmf.hpp"
#include "game/doom/detection.hpp"
#include "game/doom/input_files.hpp"
#include "game/doom/patches.hpp"
#include "game/doom/source/build_lists.hpp"
#include "game/doom/tables/pack_writer.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Puts all that the archive holds on top of `wads`.
void mount(const Archive& archive, const ModOptions& options, std::vector<Wad>& wads,
           Findings& findings) {
    const InputFiles files = read_input(archive, wads, options, findings);
    wads.insert(wads.end(), files.resources.begin(), files.resources.end());
    for (const PlacedWad& placed : files.wads)
        wads.push_back(placed.wad);
}

bool has_zdoom_textures(const Wad& wad) {
    return wad.is_pk3() && std::ranges::any_of(wad.lumps(), [](const Lump& lump) {
               return lump.section == Section::textures || lump.section == Section::patches ||
                      lump.section == Section::flats ||
                      (lump.section == Section::global && lump.name == "TEXTURES");
           });
}

bool has_zdoom_maps(const Wad& wad) {
    return std::ranges::any_of(readable_maps(wad),
                               [](const MapLumps& map) { return map.format != MapFormat::doom; });
}

bool has_maps(const Wad& wad) {
    return !readable_maps(wad).empty();
}

bool holds_only_maps(const Wad& wad) {
    std::size_t lumps = 0;
    for (const MapLumps& map : find_maps(wad))
        lumps += map.lumps.size();
    return lumps == wad.lumps().size();
}

const Target& target_for(const Mod::Files& files, const ModOptions& options) {
    const Target& chosen = choose_target(Family::doom, options.target);
    if (&chosen == options.target)
        return chosen;
    const std::vector<Wad> wads = stacked(files.base, files.own);
    if (const Lump* complvl = find_lump(wads, "COMPLVL", {Section::global}))
        if (const Target* named = target_in_complvl(*complvl))
            return *named;
    bool is_zdooms = std::ranges::any_of(wads, has_zdoom_textures) ||
                     has_only_zdoom_things(files.own) ||
                     std::ranges::any_of(files.with_maps, has_zdoom_maps, &PlacedWad::wad);
    if (!is_zdooms && files.with_maps.empty())
        if (const auto last = std::find_if(files.base.rbegin(), files.base.rend(), has_maps);
            last != files.base.rend())
            is_zdooms = has_zdoom_maps(*last);
    return is_zdooms ? target_of(Port::zdoom) : chosen;
}

std::shared_ptr<const Mod> mod_of(Mod::Files files, const ModOptions& options) {
    const Target& target = target_for(files, options);
    for (const Path& patch : options.patches)
        files.patches.push_back(read_file(patch));
    return std::make_shared<const Mod>(
        std::move(files), target, options.game.empty() ? nullptr : &doom_game_named(options.game));
}

// WADs that are nothing but maps share one mod, and so one reading of the textures, for as long as
// they follow each other and are for one port.
std::vector<std::shared_ptr<const Mod>> mods_for(std::span<const PlacedWad> with_maps,
                                                 const Mod::Files& shared,
                                                 const ModOptions& options) {
    std::vector<Mod::Files> groups;
    bool may_join = false;
    for (const PlacedWad& placed : with_maps) {
        Mod::Files files = shared;
        files.with_maps = {placed};
        if (placed.patch)
            files.patches.push_back(*placed.patch);
        const bool is_bare = placed.wad.is_pk3() ||
                             (!placed.path.empty() && !placed.patch && holds_only_maps(placed.wad));
        if (!is_bare)
            files.own.push_back(placed.wad);
        const auto is_for_same_port = [&] {
            Mod::Files last = shared;
            last.with_maps = {groups.back().with_maps.back()};
            return &target_for(last, options) == &target_for(files, options);
        };
        if (may_join && is_bare && is_for_same_port())
            groups.back().with_maps.push_back(placed);
        else
            groups.push_back(std::move(files));
        may_join = is_bare;
    }
    if (groups.empty())
        groups.push_back(shared);
    std::vector<std::shared_ptr<const Mod>> mods;
    mods.reserve(groups.size());
    for (Mod::Files& files : groups)
        mods.push_back(mod_of(std::move(files), options));
    return mods;
}

bool is_for_ecwolf(const Wad& wad) {
    return std::ranges::any_of(readable_maps(wad), [](const MapLumps& map) {
        return map.format == MapFormat::udmf && is_ecwolf_map(map.require("TEXTMAP").text());
    });
}

} // namespace

Archive open_without(const Path& path, const Path& output) {
    Archive archive = Archive::open(path);
    if (archive.kind() != ArchiveKind::folder || !holds_data(output))
        return archive;
    std::vector<NamedFile> files;
    const std::uintmax_t size = file_size(output);
    for (const Entry& entry : archive.entries())
        if (entry.size != size || !same_file(path / entry.name, output))
            files.push_back({entry.name, ArchivedFile{archive, &entry}});
    return Archive::gather(path, ArchiveKind::folder, std::move(files),
                           {archive.skipped().begin(), archive.skipped().end()});
}

std::vector<std::shared_ptr<const Mod>> open_mods(const Archive& input, const LoadOrder& base,
                                                  const ModOptions& options, Findings& findings) {
    const auto is_wad_file = [](const Entry& entry) { return has_extension(entry.name, ".wad"); };
    if (input.kind() != ArchiveKind::wad && std::ranges::none_of(input.entries(), is_wad_file) &&
        !has_doom_resources(input))
        return {};
    Mod::Files shared;
    for (const Archive& archive : base.archives())
        mount(archive, options, shared.base, findings);
    shared.is_unbuilt = needs_its_own_build(input);
    const InputFiles files = shared.is_unbuilt ? read_wads_of_maps(input, findings)
                                               : read_input(input, shared.base, options, findings);
    if (std::ranges::any_of(files.resources, is_for_ecwolf))
        return {};

    shared.own = files.resources;
    shared.has_decohack = input.kind() == ArchiveKind::folder &&
                          std::ranges::any_of(input.entries(), [](const Entry& entry) {
                              return has_extension(entry.name, ".dh");
                          });
    std::vector<PlacedWad> with_maps;
    for (const Wad& wad : files.resources)
        if (has_maps(wad))
            with_maps.push_back({wad});
    for (PlacedWad placed : files.wads) {
        if (options.patches.empty() && !placed.path.empty() && !has_patch_lump(placed.wad))
            placed.patch = patch_beside(input, placed.path);
        if (has_maps(placed.wad)) {
            with_maps.push_back(std::move(placed));
            continue;
        }
        shared.own.push_back(placed.wad);
        if (placed.patch)
            shared.patches.push_back(*placed.patch);
    }
    std::ranges::copy_if(files.strays, back_inserter(with_maps), has_maps, &PlacedWad::wad);
    if (shared.own.empty() && with_maps.empty())
        return {};
    return mods_for(with_maps, shared, options);
}

std::shared_ptr<const Mod> open_packs(std::span<const Path> packs, const ModOptions& options,
                                      Findings& findings, const Path& output) {
    std::vector<Wad> wads;
    for (const Path& path : options.base)
        if (packs.size() != 1 || !same_file(path, packs[0])) // A pack is never its own base.
            mount(open_without(path, output), options, wads, findings);
    auto base_count = std::ssize(wads);
    for (const Path& path : packs) {
        try {
            const Archive archive = open_without(path, output);
            append(findings, skipped_files(archive));
            const std::size_t before = wads.size() + findings.size();
            mount(archive, options, wads, findings);
            if (wads.size() + findings.size() == before)
                fail(Origin{path.string()}, "it holds no WAD, and nothing else that Doom loads");
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    if (base_count == 0 && wads.size() > 1 && wads.front().is_iwad())
        base_count = 1;

    Mod::Files files{{wads.begin(), wads.begin() + base_count},
                     {wads.begin() + base_count, wads.end()}};
    for (const Wad& wad : files.own)
        if (has_maps(wad))
            files.with_maps.push_back({wad});
    if (form_named_by(output) == PackForm::wad)
        return mod_of(std::move(files), options);
    const Target& named = choose_target(Family::doom, options.target);
    if (!doom_rules(named).loading.has_sections)
        fail_usage("--target", "{} cannot load a PK3; name a WAD as the output", named.title);
    return std::make_shared<const Mod>(std::move(files),
                                       &named == options.target ? named : target_of(Port::zdoom));
}

std::shared_ptr<const Mod> open_packs(std::span<const Path> packs, const ModOptions& options,
                                      const Path& output) {
    Findings findings;
    auto mod = open_packs(packs, options, findings, output);
    require_readable(findings);
    return mod;
}

std::shared_ptr<const Mod> open_patch(const Path& patch, ModOptions options) {
    std::erase_if(options.patches, [&](const Path& other) { return same_file(other, patch); });
    options.patches.push_back(patch);
    return open_packs({}, options);
}

std::vector<Wad> open_wads(std::span<const Path> inputs, const Mod& mod, const Path& output) {
    std::vector<Wad> wads;
    Findings findings;
    for (const Path& path : inputs) {
        const Archive archive = open_without(path, output);
        append(findings, skipped_files(archive));
        const InputFiles files = read_input(archive, mod.wads(), {}, findings);
        wads.insert(wads.end(), files.resources.begin(), files.resources.end());
        for (const auto* group : {&files.wads, &files.strays})
            for (const PlacedWad& placed : *group)
                wads.push_back(placed.wad);
    }
    require_readable(findings);
    return wads;
}

} // namespace mw::doom
