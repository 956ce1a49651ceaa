#pragma once

#include <string_view>

// The things of Doom and Doom II, by the type numbers that maps use.
namespace mw::doom {

namespace thing {
inline constexpr int player_start = 1;
inline constexpr int last_player_start = 4;
inline constexpr int deathmatch_start = 11;
inline constexpr int teleport_destination = 14;
inline constexpr int spectre = 58;
} // namespace thing

namespace player {
inline constexpr int radius = 16;
inline constexpr int height = 56;
inline constexpr int eye_height = 41;
} // namespace player

// How a thing looks as it spawns.
struct ThingKind {
    int type;
    std::string_view frame; // The sprite's four letters and the frame's one. Empty if invisible.
    bool is_bright = false;
    int hanging_height = 0; // 0 if it stands on the floor.
};

// Null if the games have no such thing.
const ThingKind* thing_kind(int type);

// Whether it is one of the ports' or editors' own things that have no picture.
bool is_marker(int type);

} // namespace mw::doom
