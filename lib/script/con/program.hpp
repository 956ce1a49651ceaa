#pragma once

#include "script/voxels.hpp"

#include <set>

namespace mw::script::con {

struct Define {
    std::string name;
    int value = 0;
};

// An animation. Its frames are counted from the actor's own tile.
struct Action {
    std::string name;
    int first_frame = 0;
    int frames = 0;
    int view_type = 0; // How many directions have a picture of their own: 1, 3, 5, 7 or 8.
    int step = 0;
    int delay = 0;
};

struct Actor {
    std::string name; // The tile as the script wrote it.
    Place place;
    bool is_user_actor = false;
    // Declared so by useractor. The game's own enemies are plain actors, known to it by tile.
    bool is_enemy = false;
    int strength = 0;
    // That of its header, or else the one it takes at once under "ifaction 0" or "ifai 0".
    std::optional<Action> first_action;
};

// The bits of spriteflags that change how a tile is drawn.
enum SpriteFlag { shadow_flag = 1, no_shade_flag = 4, no_pal_flag = 64 };

// A level, piece of music or sound. Whether the file is there has not been looked into.
struct AssetName {
    std::string name;
    Place place;
};

struct Level {
    AssetName map;
    int par_seconds = 0;
    int designer_seconds = 0;
    std::string title;
};

struct Sound {
    std::string name; // Its number as the script wrote it.
    AssetName file;
};

// A volume and a level in it, both counted from 0. Title music has the volume -1.
using LevelSlot = std::pair<int, int>;

// A statement of classic bytecode, which runs up to the next one.
struct Instruction {
    int address = 0;
    Place place;
    std::uint32_t length = 0; // Of its source text.
};

// How much of one of the compiler's tables a script takes.
struct Usage {
    std::string_view table;
    int used = 0;
    int limit = 0;
};

// What a CON script defines. Where it defines one thing twice, this holds what the game would keep.
struct Program {
    std::vector<Define> defines;     // The script's own, in its order.
    std::map<int, Actor> actors;     // By tile.
    std::map<int, int> sprite_flags; // By tile.
    std::set<int> channels;          // Those that it sends on by number.
    std::map<LevelSlot, Level> levels;
    std::map<LevelSlot, AssetName> music;
    std::map<int, std::string> volume_names;
    std::map<int, std::string> skill_names;
    std::map<int, Sound> sounds;
    std::map<int, std::string> quotes;
    std::vector<VoxelDefinition> voxels;
    std::vector<int> startup; // The values of gamestartup.
    std::string def_name;     // From setdefname.
    std::vector<Usage> usage;

    // For classic dialects only. Addresses are word offsets, and word 0 holds that of the end.
    std::vector<std::int32_t> words;
    std::vector<Instruction> instructions;
};

} // namespace mw::script::con
