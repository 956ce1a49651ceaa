#pragma once

#include "script/blood_ini.hpp"

namespace mw::build {
class Mod;
}

namespace mw::build::blood {

// The rules that loading the episodes applies.
extern const RuleGroup episode_rules;

// The episodes of the add-on's own INI files.
struct Episodes {
    // Holds the findings, and the maps, music and animations that they name.
    script::Sources sources;
    std::set<Name> levels_with_exit; // The maps that a single player must be able to finish.
    Findings findings;               // About reading the files.
};

// For Mod::episodes().
Episodes load_episodes(const Mod& mod);

} // namespace mw::build::blood
