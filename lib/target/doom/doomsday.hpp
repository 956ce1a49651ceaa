#pragma once

#include "target/target.hpp"

#include <span>
#include <string_view>

namespace mw {

// It has no DoomRules: what it makes of maps and textures is not known here.
inline constexpr Target doomsday_target{Port::doomsday, "doomsday", "Doomsday", Family::doom};

// One of Doomsday 2.3's game plug-ins. Lists are words between spaces.
struct DoomsdayPlugin {
    std::string_view title;
    std::string_view folder;  // Of its definitions, in its PK3.
    std::string_view games;   // The IDs of those that it runs, the usual one first.
    std::string_view actions; // Without their "A_".
    // The game's code enters some states by number, so that no definition need lead to them. They
    // are the first so many, or those named.
    int states_known_to_code;
    std::string_view states_entered_by_code;
};

std::span<const DoomsdayPlugin> doomsday_plugins();

// Null if no plug-in runs a game of that ID.
const DoomsdayPlugin* doomsday_plugin_of(std::string_view game);

} // namespace mw
