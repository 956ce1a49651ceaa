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

} // namespace

const SpriteRole* duke_role(int tile) {
    constexpr int full_bright = -127;
    const auto enemy = [](int repeat, int default_pal = 0, int repeat_with_pal = 0) {
        return SpriteRole{.lotag_is_skill = true,
                          .keeps_shade = true,
                          .repeat = repeat,
                          .repeat_with_pal = repeat_with_pal,
                          .default_pal = default_pal};
    };
    const auto pickup = [](int repeat, bool centred = false, std::optional<int> shade = {}) {
        return SpriteRole{.lotag_is_skill = true,
                          .pal_is_multiplayer = true,
                          .upright = true,
                          .centred = centred,
                          .repeat = repeat,
                          .shade = shade};
    };
    static const RoleTable roles{
        // Control sprites, the opening, the bubble maker, player starts and lightning.
        {{.hidden = true}, {{1, 10}, 13, 662, 1405, 2590, 4095, 4890}},
        // Weapons, ammunition and inventory; pistol clips; atomic health; key cards; pipe bombs.
        {pickup(32), {{21, 25}, {27, 29}, 37, {41, 42}, {44, 49}, {51, 57}, 59, 61, 1348}},
        {pickup(16), {40}},
        {pickup(32, true, full_bright), {100}},
        {{.repeat = 32}, {60}},
        {{.pal_is_multiplayer = true, .repeat = 9}, {26}},
        // Troopers; the other enemies; the shark; the rat; the patrol car; the bosses.
        {enemy(40, 22), {{1680, 1682}, 1715, 1725, {1741, 1742}, 1744}},
        {enemy(40),
         {{1820, 1821},
          1880,
          {1920, 1921},
          {2000, 2001},
          2045,
          {2120, 2121},
          2150,
          2160,
          2165,
          2360,
          2370,
          2420}},
        {enemy(60), {1550}},
        {enemy(48), {1267}},
        {enemy(0), {1960}},
        {enemy(80, 0, 40), {{2630, 2631}, 2710, 2760, {4740, 4741}}},
        // The trip bomb and the bouncing mine.
        {{.lotag_is_skill = true, .repeat = 5}, {2566}},
        {{.repeat = 24}, {940}},
        // Cameras and their poles, reactors, the extinguisher and graffiti; cracks.
        {{.pal_is_multiplayer = true}, {{621, 625}, 554, 977, 578, 1088, 916, 4900, 4909, 4912}},
        {{.pal_is_multiplayer = true, .shade = 16}, {{546, 549}}},
        // Neon signs; flames.
        {{.keeps_shade = true}, {{925, 926}, {1007, 1009}, 1046}},
        {{.shade = full_bright}, {{2270, 2271}, {2310, 2311}, 2333}},
    };
    return roles.find(tile);
}

const SpriteRole* shadow_warrior_role(int tile) {
    // Track points, then the markers and the hints for enemies.
    static const RoleTable roles{{{.hidden = true}, {{1900, 1999}, {2307, 2316}}}};
    return roles.find(tile);
}

} // namespace mw
