#pragma once

#include <span>
#include <string_view>

// The games and ports whose rules can apply. What differs between them stands in tables beside
// this one, a file for each subject, keyed by Port or by Game.
namespace mw {

enum class Family { build, doom, wolf };

// Whose game code runs on the engine.
enum class Game { none, duke, shadow_warrior, blood, ken, doom, wolf, spear };

enum class Port {
    eduke32,
    dos,
    jfduke,
    cduke,
    sw,
    blood,
    kenbuild,
    build,
    boom,
    vanilla,
    zdoom,
    wolf3d,
    spear,
};

struct Target {
    Port port;
    std::string_view name;  // As --target takes it.
    std::string_view title; // As messages call it.
    Family family;
    Game game;
};

std::span<const Target> all_targets();
const Target& target_of(Port port);
// Ignores letter case. Throws if there is no such target.
const Target& target_named(std::string_view name);

// The target for data of `family`: the requested one if it is of that family, else the default.
const Target& choose_target(Family family, const Target* requested);

} // namespace mw
