#pragma once

#include "game/doomsday.hpp"
#include "script/states/machine.hpp"

#include <set>

namespace mw::lint {

extern const RuleGroup weapon_rules;

struct WeaponTrial {
    std::string name;
    std::vector<bool> trigger;
    std::optional<int> ammo;
    bool is_drawn = false; // Then its pictures are looked up.
};

struct PlayedWeapon {
    const Target* target;
    // Of all that a check finds, what is about this weapon or would stop the game from loading.
    Findings findings;
    std::optional<script::states::WeaponRun> run; // None if the game would not load.
    script::states::StateTable table;
    script::states::Weapon weapon;
    std::set<std::string> unmodelled; // The actions that were taken to do nothing.
    std::vector<doom::Wad> wads;      // If it is drawn.
};

// `root` is a DED file or a DeHackEd patch, or an add-on with either. Throws if it is none of
// these, or has no such weapon.
PlayedWeapon play_weapon(const Path& root, const ModOptions& options, const WeaponTrial& trial);

} // namespace mw::lint
