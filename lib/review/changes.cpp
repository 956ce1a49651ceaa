#include "review/changes.hpp"

#include "doom/map_lumps.hpp"
#include "report/baseline.hpp"
#include "report/causes.hpp"
#include "review/art_changes.hpp"
#include "shots/load/find_maps.hpp"

#include <algorithm>

namespace mw::review {
namespace {

// As if the old version had lain where the new one does.
Findings moved(Findings findings, const Path& from, const Path& to) {
    for (Finding& finding : findings) {
        const Path below = Path(finding.origin.file).lexically_relative(from);
        if (!below.empty() && *below.begin() != "..")
            finding.origin.file = (below == "." ? to : to / below).generic_string();
    }
    return findings;
}

Findings without(Findings findings, const Findings& known) {
    Baseline baseline;
    baseline.update({.findings = known});
    baseline.remove_known(findings);
    return findings;
}

// Every map of a WAD has lumps of the same names, so these become MAP01/THINGS and so on.
Archive with_maps_as_folders(const Archive& archive) {
    if (archive.kind() != ArchiveKind::wad)
        return archive;
    const doom::Wad wad(archive);
    std::vector<NamedFile> files = files_of(archive);
    for (const doom::MapLumps& map : find_maps(wad))
        for (const doom::Lump& lump : map.lumps.subspan(1))
            files[&lump - wad.lumps().data()].name = fmt::format("{}/{}", map.name(), lump.name);
    return Archive::gather(archive.path(), archive.kind(), std::move(files));
}

void add_files(ModChanges& changes, const Archive& before, const Archive& after) {
    const std::vector<FileChange> files =
        diff_archives(with_maps_as_folders(before), with_maps_as_folders(after)).changes;
    for (const auto& [old, fresh] : files)
        changes.files.push_back(
            {fate_of(old.has_value(), fresh.has_value()), (fresh ? fresh : old)->name()});
    std::ranges::move(changed_models(files), back_inserter(changes.models));
    std::ranges::move(changed_pngs(files), back_inserter(changes.pngs));
}

bool has_maps(const OpenInputs& inputs) {
    return std::ranges::any_of(shots::map_lists(inputs.mods),
                               [](const shots::MapList& list) { return !list.maps.empty(); });
}

void add_map_changes(ModChanges& changes, const Path& before, const Path& after,
                     const ModOptions& options, const shots::DiffOptions& diff) {
    try {
        shots::DiffResult result =
            diff_maps(shots::find_maps(before, options), shots::find_maps(after, options), diff);
        std::ranges::move(result.page, back_inserter(changes.maps));
    } catch (const Error& error) { // The rest of a review needs neither maps nor the game's art.
        changes.maps.push_back({"not compared: " + error.cause()});
    }
}

} // namespace

void add_changes(ModChanges& changes, const Version& before, const Version& after,
                 const ModOptions& options, const shots::DiffOptions& diff) {
    const Findings earlier = moved(before.findings, before.path, after.path);
    append(changes.new_findings, without(after.findings, earlier));
    append(changes.fixed_findings, merge_by_cause(without(earlier, after.findings)));

    const OpenInputs was = open_mods({&before.path, 1}, options);
    const OpenInputs is = open_mods({&after.path, 1}, options);
    if (!was.archives.empty() && !is.archives.empty())
        add_files(changes, was.archives.front(), is.archives.front());
    // The mods of one input share all but what their WADs of maps bring.
    if (!was.mods.doom.empty() && !is.mods.doom.empty())
        std::ranges::move(changed_textures(*was.mods.doom.front(), *is.mods.doom.front(), options),
                          back_inserter(changes.textures));
    if (!was.mods.build.empty() && !is.mods.build.empty())
        std::ranges::move(changed_tiles(*was.mods.build.front(), *is.mods.build.front()),
                          back_inserter(changes.tiles));
    if (!diff.output.empty() && !changes.files.empty() && (has_maps(was) || has_maps(is)))
        add_map_changes(changes, before.path, after.path, options, diff);
}

} // namespace mw::review
