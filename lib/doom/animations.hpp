#pragma once

#include "doom/lump_name.hpp"

// Boom's tables. ANIMATED has 23-byte records: a type, the last and the first frame's name in nine
// bytes each, and the tics a frame lasts; type 255 ends it. SWITCHES has 20-byte records: two such
// names and a tier; tier 0 ends it.
namespace mw::doom {

// Its frames are whatever lies from `first` to `last` in the table of walls or of flats.
struct Animation {
    Surface surface = Surface::wall;
    LumpName first;
    LumpName last;
    int tics = 8;
    bool allows_decals = false; // In ZDoom.

    bool operator==(const Animation&) const = default;
};

struct Switch {
    LumpName off;
    LumpName on;
    int tier = 1; // The least game that has it: 1 shareware, 2 registered Doom, 3 Doom II.

    bool operator==(const Switch&) const = default;
};

std::vector<Animation> read_animated(ByteReader in);
Bytes write_animated(std::span<const Animation> animations);

std::vector<Switch> read_switches(ByteReader in);
Bytes write_switches(std::span<const Switch> switches);

// What vanilla has built in, and ports use when there is no lump.
const std::vector<Animation>& stock_animations();
const std::vector<Switch>& stock_switches();

} // namespace mw::doom
