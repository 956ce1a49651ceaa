#pragma once

// The numbers by which Blood tells what a sprite, wall or sector is.
namespace mw::blood {

inline constexpr int mirror_tile = 504; // Never drawn: a mirror, or an opening on another room.

namespace sprite {
inline constexpr int start = 1;
inline constexpr int bloodbath_start = 2;
inline constexpr int off_marker = 3;
inline constexpr int on_marker = 4;
inline constexpr int axis = 5;
inline constexpr int teleport_destination = 8;
inline constexpr int path_marker = 15;
inline constexpr int random_sender = 25;     // In modern maps.
inline constexpr int sequential_sender = 26; // Likewise.
inline constexpr int before_first_key = 99;
inline constexpr int upper_links[] = {7, 9, 11, 13};
inline constexpr int lower_links[] = {6, 10, 12, 14};
} // namespace sprite

namespace status {
inline constexpr int dude = 6;
inline constexpr int marker = 10;
inline constexpr int ambient_sound = 12;
} // namespace status

namespace sector {
inline constexpr int teleporter = 604;
inline constexpr int path = 612;
inline constexpr int slides[] = {614, 616};
inline constexpr int rotations[] = {613, 615, 617};
inline constexpr int movers[] = {600, 602, 612, 613, 614, 615, 616, 617};
} // namespace sector

namespace wall {
inline constexpr int stack = 501;
} // namespace wall

namespace channel {
inline constexpr int exits[] = {4, 5, 6}; // The usual, the secret, and one to any level.
inline constexpr int first_free = 100;    // Those below are the game's.
} // namespace channel

} // namespace mw::blood
