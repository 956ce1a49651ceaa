#pragma once

#include "target/doom/rules.hpp"

#include <string_view>

namespace mw::shots {

// One of the fixed tables that vanilla's renderer fills for each frame.
struct FrameTable {
    std::string_view name;
    int DoomFrameLimits::*size;
    bool is_fatal;
    std::string_view outcome; // Of an overflow.
};

inline constexpr FrameTable frame_tables[] = {
    {"visplanes", &DoomFrameLimits::visplanes, true, "the game quits"},
    {"drawsegs", &DoomFrameLimits::drawsegs, false, "the furthest walls smear"},
    {"sprites", &DoomFrameLimits::sprites, false, "some flicker"},
    {"openings", &DoomFrameLimits::openings, true, "the game crashes"},
    {"solidsegs", &DoomFrameLimits::solidsegs, true, "the game quits or crashes"},
};

} // namespace mw::shots
