#include "review/changes.hpp"

#include "archive/diff.hpp"
#include "game/doom/source/conversion.hpp"
#include "packs/figures.hpp"
#include "report/baseline.hpp"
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

void add_files(ModChanges& changes, const Archive& before, const Archive& after) {
    for (const FileChange& change : diff_archives(before, after).changes) {
        const bool is_in_both = change.before && change.after;
        const std::string_view otherwise = change.after ? "added" : "removed";
        changes.files.push_back({is_in_both ? "changed" : otherwise,
                                 (change.after ? change.after : change.before)->name()});
    }
}

bool has_palette(const doom::Mod& mod, const ModOptions& options) {
    return !options.palette.empty() || find_lump(mod.wads(), "PLAYPAL") != nullptr;
}

// The mods of one input share all but what their WADs of maps bring.
void add_textures(ModChanges& changes, const doom::Mod& before, const doom::Mod& after,
                  const ModOptions& options) {
    if (!has_palette(after, options))
        return;
    const doom::PackDiff diff = diff_packs(before.textures(), after.textures());
    std::ranges::move(figures_of(diff, {after.textures().rules(),
                                        palette_for(after.textures(), options.palette)}),
                      back_inserter(changes.textures));
}

} // namespace

void add_changes(ModChanges& changes, const Version& before, const Version& after,
                 const ModOptions& options) {
    const Findings earlier = moved(before.findings, before.path, after.path);
    append(changes.new_findings, without(after.findings, earlier));
    append(changes.fixed_findings, without(earlier, after.findings));

    const OpenInputs was = open_mods({&before.path, 1}, options);
    const OpenInputs is = open_mods({&after.path, 1}, options);
    if (!was.archives.empty() && !is.archives.empty())
        add_files(changes, was.archives.front(), is.archives.front());
    if (!was.mods.doom.empty() && !is.mods.doom.empty())
        add_textures(changes, *was.mods.doom.front(), *is.mods.doom.front(), options);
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

} // namespace mw::review
