#pragma once

// Boom's generalised specials pack their settings into the bits above a base.
namespace mw::doom::generalised {

inline constexpr int crushers = 0x2F80;
inline constexpr int stairs = 0x3000;
inline constexpr int lifts = 0x3400;
inline constexpr int locked_doors = 0x3800;
inline constexpr int doors = 0x3C00;
inline constexpr int ceilings = 0x4000;
inline constexpr int floors = 0x6000;

constexpr bool holds(int number) {
    return number >= crushers && number < 0x8000;
}

constexpr int field(int number, int first_bit, int bits) {
    return number >> first_bit & ((1 << bits) - 1);
}

} // namespace mw::doom::generalised
