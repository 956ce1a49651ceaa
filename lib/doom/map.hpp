#pragma once

#include "base/vec2.hpp"
#include "doom/map_lumps.hpp"
#include "target/doom/effects.hpp"

#include <algorithm>
#include <set>

// A map of any of the three formats. East is +x and north +y. Indexes are as the file has them, so
// any of them may be out of range.
namespace mw::doom {

inline constexpr int no_side = -1;
inline const LumpName sky_flat = "F_SKY1";

enum class Part { upper, middle, lower };

inline constexpr Part all_parts[] = {Part::upper, Part::middle, Part::lower};

constexpr std::string_view name_of(Part part) {
    return part == Part::upper ? "upper" : part == Part::middle ? "middle" : "lower";
}

// One of a side's three textures.
struct SideTexture {
    LumpName texture = "-";
    Vec2 offset;
};

struct Sidedef {
    std::array<SideTexture, 3> textures;
    int sector = 0;

    SideTexture& operator[](Part part) { return textures[static_cast<int>(part)]; }
    const SideTexture& operator[](Part part) const { return textures[static_cast<int>(part)]; }
};

struct Linedef {
    enum Flag {
        impassable = 1,
        blocks_monsters = 2,
        two_sided = 4,
        upper_unpegged = 8,
        lower_unpegged = 16,
        blocks_sound = 64,
        passes_use = 512, // Boom's.
    };

    int start = 0;
    int end = 0;
    std::array<int, 2> sides{no_side, no_side}; // The front, on its right, and the back.
    int flags = 0;
    Special special;
    int lock = 0; // UDMF's, as numbered_lock() takes it.

    bool has(Flag flag) const { return (flags & flag) != 0; }
    int tag() const { return special.args[0]; }
};

struct Heights {
    int floor = 0;
    int ceiling = 0;

    int& operator[](Plane plane) { return plane == Plane::floor ? floor : ceiling; }
    int operator[](Plane plane) const { return plane == Plane::floor ? floor : ceiling; }
    bool is_open() const { return ceiling > floor; }
    int size() const { return ceiling - floor; }
    Heights shared_with(Heights other) const {
        return {std::max(floor, other.floor), std::min(ceiling, other.ceiling)};
    }
    bool operator==(const Heights&) const = default;
};

inline constexpr Heights any_height{INT16_MIN, INT16_MAX};

struct Sector {
    Heights heights;
    LumpName floor_flat;
    LumpName ceiling_flat;
    int light = 0;
    int special = 0;
    std::vector<int> tags; // Never 0. Only UDMF gives several.

    LumpName flat(Plane plane) const { return plane == Plane::floor ? floor_flat : ceiling_flat; }
};

struct Thing {
    enum Skill { easy = 1, medium = 2, hard = 4, every_skill = 7 };

    Vec2 position;
    int height = 0; // From its floor, or its ceiling if it hangs.
    int angle = 0;  // In degrees.
    int type = 0;
    int id = 0;
    int skills = every_skill;
    bool in_single_player = true;
    bool is_deaf = false; // Sound alone does not wake it.
    int other_flags = 0;  // Of a binary map.
    Special special;      // Of one in Hexen's format.

    // The engine knows eight directions.
    int spawn_angle() const { return angle / 45 * 45; }
};

struct Map {
    MapFormat format = MapFormat::doom;
    SpecialSet special_set = SpecialSet::doom;
    std::vector<Vec2> vertices;
    std::vector<Linedef> lines;
    std::vector<Sidedef> sides;
    std::vector<Sector> sectors;
    std::vector<Thing> things;
    std::set<Effect> udmf_effects; // What its keys ask for.

    bool has_vertex(int index) const { return std::size_t(index) < vertices.size(); }
    bool has_sector(int index) const { return std::size_t(index) < sectors.size(); }
    bool has_side(int index) const { return std::size_t(index) < sides.size(); }
    // Whether the side exists, and its sector too.
    bool is_sound_side(int index) const {
        return has_side(index) && has_sector(sides[index].sector);
    }
    // Whether both ends and the front can be used. The back is a matter for is_sound_side().
    bool is_sound(const Linedef& line) const {
        return has_vertex(line.start) && has_vertex(line.end) && is_sound_side(line.sides[0]);
    }
    // The sector on a line's front (0) or back (1).
    std::optional<int> sector_beside(const Linedef& line, int side) const {
        return is_sound_side(line.sides[side]) ? std::optional(sides[line.sides[side]].sector)
                                               : std::nullopt;
    }
};

// Where players 1 to 4 begin, and then the deathmatch starts. Of several starts for one player, the
// last is the player's and the rest are voodoo dolls.
std::vector<const Thing*> starts_of(const Map& map);

// Throws if a lump is missing, or TEXTMAP's syntax is broken.
Map read_map(const MapLumps& lumps);

} // namespace mw::doom
