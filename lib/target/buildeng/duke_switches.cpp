#include "target/buildeng/duke_switches.hpp"

#include "target/buildeng/duke_tiles.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace mw::duke {
namespace {

enum TileTrait : std::uint8_t {
    toggle_trait = 1,
    combination_trait = 2,
    four_way_trait = 4,
    key_lock_trait = 8,
    door_trait = 16,
    switched_on_trait = 32,
    animated_trait = 64,
};

// Every wall and sprite of a map is looked up, so the lists are spread into a table.
constexpr auto tile_traits = [] {
    std::array<std::uint8_t, 4400> traits{};
    const auto mark = [&](TileTrait trait, std::initializer_list<int> tiles, int run = 1) {
        for (const int tile : tiles)
            for (int frame = 0; frame < run; ++frame)
                traits[tile + frame] |= trait;
    };
    mark(toggle_trait, {132, 134, 136, 138, 140, 164, 168, 712, 860, 862, 864, 1111, 1122}, 2);
    mark(combination_trait, {162, 166, 1142}, 2);
    mark(four_way_trait, {tile::four_way_switch}, 4);
    mark(key_lock_trait, {tile::key_lock, tile::small_key_lock});
    mark(door_trait, {150}, 10);
    mark(door_trait, {395, 447, 448, 449, 717, 781, 1102, 1144, 1169, 1178, 1179, 4391});
    mark(switched_on_trait, {133, 135, 137, 139, 141, 163, 165, 713, 861, 863, 865, 1112, 1123});
    mark(animated_trait, {263}, 13);
    mark(animated_trait,
         {293, 297, 301, 305, 1280, 1289, 1298, 4120, 4123, 4125, 4127, 4128, 4129});
    return traits;
}();

bool has_trait(int tile, TileTrait trait) {
    return tile >= 0 && tile < std::ssize(tile_traits) && (tile_traits[tile] & trait) != 0;
}

} // namespace

std::optional<SwitchKind> switch_kind(int tile) {
    constexpr std::pair<TileTrait, SwitchKind> kinds[] = {
        {toggle_trait, SwitchKind::toggle},
        {combination_trait, SwitchKind::combination},
        {four_way_trait, SwitchKind::four_way},
        {key_lock_trait, SwitchKind::key_lock},
        {door_trait, SwitchKind::door}};
    for (const auto& [trait, kind] : kinds)
        if (has_trait(tile, trait))
            return kind;
    return std::nullopt;
}

bool is_multiplayer_switch(int tile) {
    constexpr int idle_switch = 1155; // Taken for a switch only as it spawns.
    const auto kind = switch_kind(tile);
    return kind ? kind != SwitchKind::key_lock && kind != SwitchKind::door
                : tile == idle_switch || tile == idle_switch + 1;
}

bool starts_switched_on(int tile) {
    return has_trait(tile, switched_on_trait);
}

bool is_force_field(int overpicnum) {
    return overpicnum == tile::big_force_field ||
           (overpicnum >= tile::force_field && overpicnum <= tile::force_field + 2);
}

int animated_wall_slots(int picnum, int overpicnum) {
    if (is_force_field(overpicnum))
        return 1;
    return int{overpicnum == tile::fan || overpicnum == tile::fan_shadow} +
           int{has_trait(picnum, animated_trait)};
}

} // namespace mw::duke
