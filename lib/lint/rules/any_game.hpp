#pragma once

#include "base/finding.hpp"

// The faults that maps of several families can have. Each family lists those that it looks for.
namespace mw::lint {

inline constexpr Rule map_too_large{
    "map-too-large", Severity::error,
    "A map has more of something than the target or its format holds.",
    "Build's version 7 holds 1,024 sectors, 8,192 walls and 4,096 sprites; versions 8 and 9 hold "
    "4,096, "
    "16,384 and 16,384. Ports refuse a larger map, and DOS overruns its tables. Vanilla Doom reads "
    "indexes as signed 16-bit numbers, so those past 32,767 point before their table; compressing "
    "the sidedefs may be enough. Otherwise simplify the map, split it, or aim at a port."};

inline constexpr Rule no_player_start{
    "no-player-start", Severity::error, "A map has no start for the first player.",
    "Doom crashes or refuses the map; place a thing of type 1. It is a warning if the map has "
    "deathmatch starts, since it can be played that way. Wolfenstein draws from whatever position "
    "it last held; place one of the object codes 19 to 22."};

inline constexpr Rule key_missing{
    "key-missing", Severity::warning, "A locked door needs a key that the player cannot get.",
    "Place the key, or unlock the door. In Doom the key may be missing on some skills only, and it "
    "is a note if a script may give it. In Wolfenstein the key must be within reach, and one that "
    "a "
    "boss drops counts; the doors 96 to 99 have no keys, serve as decoration and get a note."};

} // namespace mw::lint
