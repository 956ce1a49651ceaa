#pragma once

#include "game/open_mods.hpp"

// Which copy of a file the game loads.
namespace mw::lint {

extern const RuleGroup load_order_rules;

// The archives that the port refuses, and the add-on's files that lose to the base's.
Findings check_load_order(const build::Mod& mod);

// For each name that fits `pattern`, its copies, the winner first.
std::vector<std::vector<ArchivedFile>> find_copies(const std::string& pattern,
                                                   const MountedBase& base, Findings& findings);

} // namespace mw::lint
