#include "target/buildeng/sprite_roles.hpp"

#include <unordered_map>
#include <vector>

namespace mw {
namespace {

struct TileRun {
    constexpr TileRun(int only) : first(only), last(only) {}
    constexpr TileRun(int from, int to) : first(from), last(to) {}

    int first;
    int last;
};

struct RoleRow {
    SpriteRole role;
    std::vector<TileRun> tiles;
};

class RoleTable {
public:
    RoleTable(std::initializer_list<RoleRow> rows) {
        for (const RoleRow& row : rows)
            for (const TileRun run : row.tiles)
                for (int tile = run.first; tile <= run.last; ++tile)
                    roles_[tile] = row.role;
    }

    const SpriteRole* find(int tile) const {
        const auto found = roles_.find(tile);
        return found == roles_.end() ? nullptr : &found->second;
    }

private:
    std::unordered_map<int, SpriteRole> roles_;
};

constexpr int full_bright = -127;
constexpr int decal_shade = 16;

constexpr std::uint16_t solid_bits = 1 | 256;
constexpr std::uint16_t centred_bit = 128;
constexpr CstatChange cleared{0, 0};
constexpr CstatChange only_solid{0, solid_bits};
constexpr CstatChange keeps_alignment_and_flips{4 | 8 | 16 | 32 | 2048, 0};
constexpr CstatChange keeps_invisibility{32768, 0};
constexpr CstatChange onto_a_wall{UINT16_MAX & ~32, 16};

constexpr SpriteRole enemy_of_size(int repeat) {
    return {.lotag_is_skill = true,
            .is_enemy = true,
            .falls = true,
            .cstat = {.added = solid_bits},
            .repeat = repeat};
}

constexpr SpriteRole pickup_of_size(int repeat) {
    return {.lotag_is_skill = true,
            .pal_is_multiplayer = true,
            .falls = true,
            .cstat = cleared,
            .repeat = repeat};
}

template <typename Field, typename Value>
constexpr SpriteRole but(SpriteRole role, Field SpriteRole::*field, Value value) {
    role.*field = value;
    return role;
}

} // namespace

const SpriteRole* duke_role(int tile) {
    using Role = SpriteRole;
    static const RoleTable roles{
        // Control sprites, the opening, the bubble maker, player starts and lightning.
        {{.hidden = true}, {{1, 10}, 13, 662, 1405, 2590, 4095, 4890}},

        // Weapons, ammunition and inventory; pistol clips; crystals; atomic health; key cards; pipe
        // bombs.
        {pickup_of_size(32),
         {{21, 25}, {27, 29}, 37, {41, 42}, {44, 45}, {47, 49}, {51, 57}, 59, 61, 1348}},
        {pickup_of_size(16), {40}},
        {but(but(pickup_of_size(32), &Role::shade, 0), &Role::keeps_pal, true), {46}},
        {{.lotag_is_skill = true,
          .pal_is_multiplayer = true,
          .falls = true,
          .cstat = {0, centred_bit},
          .repeat = 32,
          .shade = full_bright,
          .drawn_lower = -1024},
         {100}},
        {{.falls = true, .repeat = 32}, {60}},
        {{.pal_is_multiplayer = true, .repeat = 9}, {26}},

        // Troopers; most enemies; the drone and the commander; slime on the ceiling; the shark; the
        // rat; the bosses; the patrol car; the egg.
        {but(enemy_of_size(40), &Role::default_pal, 22),
         {{1680, 1682}, 1715, 1725, {1741, 1742}, 1744}},
        {enemy_of_size(40),
         {{1820, 1821}, 1921, {2000, 2001}, 2045, {2120, 2121}, 2150, 2160, 2165, 2360, 2370}},
        {but(enemy_of_size(40), &Role::shadow_ignores_bridges, true), {1880, 1920}},
        {but(enemy_of_size(40), &Role::cstat, CstatChange{.added = solid_bits | centred_bit}),
         {2420}},
        {enemy_of_size(60), {1550}},
        {but(enemy_of_size(48), &Role::cstat, cleared), {1267}},
        {but(enemy_of_size(80), &Role::repeat_with_pal, 40),
         {{2630, 2631}, 2710, 2760, {4740, 4741}}},
        {{.lotag_is_skill = true, .is_enemy = true, .view_type = 7}, {1960}},
        {{.is_enemy = true, .cstat = only_solid}, {675}},

        // The trip bomb; the bouncing mine; explosives; cracks; the extinguisher; barrels.
        {{.is_never_a_prop = true,
          .lotag_is_skill = true,
          .keeps_pal = true,
          .rule = SpawnRule::trip_bomb},
         {2566}},
        {{.repeat = 24}, {940}},
        {{.rule = SpawnRule::explosive}, {1079, 1247}},
        {{.is_never_a_prop = true,
          .pal_is_multiplayer = true,
          .shade = decal_shade,
          .rule = SpawnRule::crack},
         {{546, 549}}},
        {{.pal_is_multiplayer = true, .cstat = only_solid}, {916}},
        {{.falls = true, .cstat = only_solid},
         {904, 1026, 1062, {1227, 1229}, 1232, 1238, 1240, 1390, {4580, 4582}}},

        // Cameras; their pole; another pole, reactors and graffiti; screens and targets.
        {{.pal_is_multiplayer = true,
          .cstat = keeps_invisibility,
          .becomes = 621,
          .view_type = 5,
          .turns_by_facing = true},
         {{621, 625}}},
        {{.pal_is_multiplayer = true, .cstat = keeps_invisibility}, {554}},
        {{.pal_is_multiplayer = true}, {977, 578, 1088, 4900, 4909, 4912}},
        {{.is_never_a_prop = true}, {499, 502, 4359, 4361, 4397, 4502}},

        // A fountain, trees, a box, a cone, a tyre and vehicles; the dead player; pool balls;
        // grilles and panels; the chair; two kinds of spark; the crane.
        {{.cstat = only_solid}, {563, 908, 910, 951, 978, 990, 1346, 2491}},
        {{.cstat = only_solid, .drawn_lower = 6144}, {1518}},
        {{.cstat = {0, 256}}, {{901, 902}}},
        {{.cstat = keeps_alignment_and_flips},
         {255, 285, 387, 391, 514, 609, 830, {913, 915}, 988, 1024, 1059, 1124, 1174}},
        {{.view_type = 5, .turns_by_facing = true}, {680}},
        {{.becomes = 634}, {{635, 637}}},
        {{.becomes = 4525}, {{4526, 4528}}},
        {{.cstat = {.added = solid_bits | 64}, .becomes = 1224, .rule = SpawnRule::crane}, {1222}},
        // Women, a statue and plumbing, which have scripts but stay on every skill.
        {{},
         {569,
          571,
          603,
          669,
          753,
          981,
          1294,
          1312,
          1317,
          1321,
          {1323, 1325},
          1334,
          1336,
          1395,
          3450,
          4864}},

        // Footprints; pools; ooze; drips; litter and splashes; bubbles; small litter; bullet holes;
        // splats.
        {{.rule = SpawnRule::footprints}, {550, {672, 674}}},
        {{.rule = SpawnRule::pool}, {1226, 4389}},
        {{.rule = SpawnRule::ooze}, {2300, 2309}},
        {{.repeat = 24, .drawn_lower = 1024}, {660}},
        {{.repeat = 24}, {1272, 2380}},
        {{.repeat = 4}, {661}},
        {{.repeat = 8}, {1233, 4410, 4460}},
        {{.cstat = onto_a_wall, .repeat = 3, .shade = decal_shade}, {952}},
        {{.cstat = onto_a_wall, .repeat = 10, .shade = decal_shade}, {{2296, 2299}}},

        // Neon signs; flames and blasts.
        {{.keeps_shade = true}, {{925, 926}, {1007, 1009}, 1046}},
        {{.shade = full_bright, .rule = SpawnRule::fire}, {2271, 2311}},
        {{.shade = full_bright, .rule = SpawnRule::burning}, {2270, 2310}},
        {{.shade = full_bright}, {1890, 2333, 2536, 2567}},
    };
    return roles.find(tile);
}

const SpriteRole* shadow_warrior_role(int tile) {
    // Track points, then the markers and the hints for enemies.
    static const RoleTable roles{{{.hidden = true}, {{1900, 1999}, {2307, 2316}}}};
    return roles.find(tile);
}

} // namespace mw
