#pragma once

#include <span>
#include <string_view>

// The ports whose rules can apply. All that sets one apart is in its record, in the ports.cpp of
// its family's folder, and all that sets a game apart is in games.cpp there. No field of a record
// has a default, so nothing is inherited by accident.
namespace mw {

enum class Family { build, doom, wolf };

enum class Port {
    eduke32,
    dos,
    jfduke,
    cduke,
    netduke32,
    raze,
    raze_blood,
    raze_sw,
    sw,
    voidsw,
    blood,
    kenbuild,
    build,
    mbf21,
    boom,
    vanilla,
    zdoom,
    wolf3d,
    spear,
    complevel_vanilla, // Only a COMPLVL lump selects it.
    doomsday,          // Only its definitions are known, so --target does not take it.
};

struct Target {
    Port port;
    std::string_view name;  // As --target takes it.
    std::string_view title; // As messages call it.
    Family family;
};

// Those that --target takes. The first of each family is its default.
std::span<const Target> all_targets();
const Target& target_of(Port port);
// Ignores letter case. Throws if there is no such target.
const Target& target_named(std::string_view name);

// The target for data of `family`: the requested one if it is of that family, else the default.
const Target& choose_target(Family family, const Target* requested);

} // namespace mw
