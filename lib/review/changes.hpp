#pragma once

#include "game/open_mods.hpp"
#include "report/review_page.hpp"
#include "shots/diff/diff.hpp"

// What a change does to a mod.
namespace mw::review {

struct Version {
    Path path;
    Findings findings; // Of its check.
};

// Adds what differs between two versions of one mod. A finding is the same in both if a baseline
// would take it to be, so a map that was renumbered brings none that is new. Unless `diff.output`
// is empty, the maps are compared too, and their old and new shots also go there.
void add_changes(ModChanges& changes, const Version& before, const Version& after,
                 const ModOptions& options, const shots::DiffOptions& diff);

} // namespace mw::review
