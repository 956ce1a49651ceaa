#pragma once

#include "doom/lumps.hpp"
#include "target/doom/specials.hpp"

#include <map>

// What UMAPINFO and ZDoom's MAPINFO say of the levels. It borrows from the lumps.
namespace mw::doom {

// A word or a string, without its quotes, where it stands in a lump.
struct Written {
    const Lump* lump = nullptr;
    std::string_view text;

    LumpName name() const { return LumpName::in_full(text); }
};

// When a port looks a name up.
enum class NameUse {
    sky,
    music,
    exit_picture,
    enter_picture,
    end_picture,
    level_picture,
    other_picture, // Or flat. No port misses it.
};

struct NamedLump {
    NameUse use;
    Written written;
};

// What the death of the last thing of a kind sets off.
struct BossSpecial {
    int thing; // As DeHackEd counts, from 1; 0 for one that only ZDoom knows.
    Special special;
};

struct LevelEntry {
    Written map;
    bool is_umapinfos = false;
    std::optional<Written> next;
    std::optional<Written> next_secret;
    std::optional<bool> ends_game;
    bool has_intermission = true;
    std::map<std::string, NamedLump> names; // By key, in lower case.
    // If given, they take the place of the game's own.
    std::optional<std::vector<BossSpecial>> boss_actions;
    bool has_zdoom_boss_actions = false; // Such as map07special. They are not read.

    std::optional<LumpName> sky() const;
};

struct SyntaxError {
    Written at;
    std::string message;
};

struct MapInfo {
    std::map<LumpName, LevelEntry> entries; // The last for each map.
    std::vector<Written> episodes;          // The first map of each new one.
    bool clears_episodes = false;
    std::vector<NamedLump> names;    // Those that belong to no map.
    std::vector<SyntaxError> errors; // The first of each lump, at which its reading stopped.

    // Null if the map has none.
    const LevelEntry* entry(LumpName map) const;
};

// What a port demands of the names in UMAPINFO.
struct UmapinfoDialect {
    bool takes_map_numbers = true; // MAP01
    bool takes_episodes = true;    // E1M1
    bool takes_any_name = false;   // Of a map, a lump or a thing.
};

// Each adds what a lump says to what is known.
void read_umapinfo(const Lump& lump, UmapinfoDialect dialect, MapInfo& info);
// In Hexen's syntax or ZDoom's, with the files that it includes from `wads`.
void read_mapinfo(const Lump& lump, std::span<const Wad> wads, MapInfo& info);

// Every lump of a load order that a port reads.
MapInfo read_map_infos(std::span<const Wad> wads, bool with_mapinfo, UmapinfoDialect dialect);

} // namespace mw::doom
