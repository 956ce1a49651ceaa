#include "buildeng/tror.hpp"
#include "lint/rules/buildeng/checks.hpp"
#include "target/buildeng/duke_switches.hpp"

#include <climits>

namespace mw::lint {
namespace {

using build::Sprite;

constexpr Rule too_many_cyclers{
    "too-many-cyclers", Severity::error, "The map has more cyclers than the game's table.",
    "The game quits as the map loads. The limit is 256, and 1,024 in EDuke32. Join sectors that "
    "pulse together, or light some with SE 3 or SE 4."};

constexpr Rule too_many_switches_on{
    "too-many-switches-on", Severity::error, "More than 64 channels start switched on.",
    "The game quits as the map loads; EDuke32 does not. What counts is different lotags among "
    "switch sprites that are placed with their on tile. Place some with their off tile."};

constexpr Rule too_many_mirrors{
    "too-many-mirrors", Severity::error, "The map has more than 64 mirrors.",
    "The game quits as the map loads. Walls with one sector behind them count once, but any mirror "
    "wall that comes after the 64th is fatal. Remove some."};

constexpr Rule too_many_animated_walls{
    "too-many-animated-walls", Severity::error, "The map has more than 511 animated walls.",
    "The game quits as the map loads. Screens, tech walls, pin-ups, fans and force fields count, "
    "even on faces that are never seen. Give some another tile."};

constexpr Rule too_many_moving_points{
    "too-many-moving-points", Severity::error, "Moving sectors have more than 2,047 corners.",
    "The game quits as the map loads. Each SE 0, 2, 5, 6, 11, 14, 15, 16, 26 and 30 adds its "
    "sector's walls, and each crane adds three. Simplify those sectors."};

constexpr Rule too_many_player_starts{
    "too-many-player-starts", Severity::warning, "One kind of game has more than 15 extra starts.",
    "The map's own start takes one of 16 places, and a multiplayer game quits when they overflow. "
    "Lotag 0 counts for deathmatch and 1 for co-op. Delete some. A sprite of any tile that was "
    "saved with status 10 takes a place in every kind of game, and 16 of those are an error."};

constexpr Rule sprite_table_full{
    "sprite-table-full", Severity::error, "The map leaves no room for the player or for shots.",
    "The game quits when it spawns a sprite into a full table: 4,096 in DOS, 16,384 in the ports. "
    "It is an error if the player does not fit, and a warning if fewer than 32 places are left. "
    "Delete sprites."};

constexpr Rule sound_out_of_range{
    "sound-out-of-range", Severity::warning, "A tag names a sound past the game's table.",
    "A switch's hitag, a mirror's lotag and a sector lotag of 10000 and up are sound numbers, and "
    "the game reads out of bounds when it plays one past 449. Correct the number."};

// Reports a count past its limit.
void check_limit(MapCheck& check, const Rule& rule, std::string_view limit, int found, int most,
                 std::string_view what) {
    if (found > most)
        check.report_over(rule, limit, found,
                          fmt::format("the map has {} {}, and {} quits on more than {}; remove {}",
                                      found, what, check.target.title, most, found - most));
}

void check_sprite_counts(MapCheck& check, const DukeLimits& limits) {
    int cyclers = 0;
    int deleted_at_load = 0;
    int moving_points = 0;
    int starts[2] = {};
    std::set<int> channels_on;
    for (const Sprite& sprite : check.map.sprites) {
        const bool listed = sprite.statnum == 0; // The loader looks through this list alone.
        cyclers += int{listed && sprite.picnum == duke::tile::cycler};
        deleted_at_load +=
            int{listed && is_any_of(sprite.picnum, {duke::tile::cycler, duke::tile::speed})};
        if (listed && duke::starts_switched_on(sprite.picnum))
            channels_on.insert(sprite.lotag);
        if (!check.acts(sprite))
            continue;
        if (sprite.picnum == duke::tile::player && in_table(sprite.lotag, 2))
            ++starts[sprite.lotag];
        if (sprite.picnum == duke::tile::crane)
            moving_points += 3;
        if (sprite.picnum == duke::tile::effector && is_among(sprite.lotag, corner_movers))
            moving_points += check.shape.walls(sprite.sectnum).size();
    }
    check_limit(check, too_many_cyclers, "cyclers", cyclers, limits.cyclers, "cyclers");
    check_limit(check, too_many_switches_on, "switches-on", channels_on.size(),
                limits.channels_switched_on.value_or(INT_MAX), "channels that start switched on");
    check_limit(check, too_many_moving_points, "moving-points", moving_points, limits.moving_points,
                "corners in moving sectors");
    check_limit(check, too_many_player_starts, "deathmatch-starts", starts[0], limits.player_starts,
                "deathmatch starts");
    check_limit(check, too_many_player_starts, "co-op-starts", starts[1], limits.player_starts,
                "co-op starts");

    constexpr int fewest_free = 32; // One explosion's worth.
    const int spare = check.limits.sprites - static_cast<int>(check.map.sprites.size());
    if (const int free = spare + deleted_at_load - 1; spare >= 0 && free < fewest_free)
        check
            .report_over(
                sprite_table_full, "sprites", check.map.sprites.size(),
                fmt::format(
                    "the map has {} sprites and {} holds {}, so the game quits {}; delete some",
                    check.map.sprites.size(), check.target.title, check.limits.sprites,
                    free < 0 ? "as it adds the player" : "once a few shots fly"))
            .severity = error_if(free < 0);
}

void check_saved_players(MapCheck& check, const DukeLimits& limits) {
    const auto count = std::ranges::count_if(check.map.sprites, [&](const Sprite& sprite) {
        return check.keeps_status(sprite, duke::status::player);
    });
    if (count > limits.player_starts)
        check
            .report_over(too_many_player_starts, "saved-players", count,
                         fmt::format("the map has {} sprites saved with status {}, a player's, and "
                                     "{} quits on more than {}; set their status to 0",
                                     count, duke::status::player, check.target.title,
                                     limits.player_starts))
            .severity = Severity::error;
}

bool is_mirror(const build::Wall& wall) {
    return wall.overpicnum == duke::tile::mirror && wall.has(build::Wall::one_way);
}

// Both tables are tested before each wall rather than after, so the last wall may fill one.
void check_wall_counts(MapCheck& check, const DukeLimits& limits) {
    const build::Map& map = check.map;
    std::set<int> behind_mirrors;
    int mirror_walls = 0;
    int animated = 0;
    int animated_before_last = 0;
    for (const build::Wall& wall : map.walls) {
        if (is_mirror(wall)) {
            mirror_walls = std::ssize(behind_mirrors) < limits.mirrors
                               ? static_cast<int>(behind_mirrors.size()) + 1
                               : std::max(mirror_walls, limits.mirrors) + 1;
            if (map.has_sector(wall.nextsector) &&
                map.sectors[wall.nextsector].ceiling.picnum != duke::tile::mirror &&
                behind_mirrors.insert(wall.nextsector).second)
                continue;
        }
        animated_before_last = animated;
        animated += duke::animated_wall_slots(wall.picnum, wall.overpicnum);
    }
    check_limit(check, too_many_mirrors, "mirrors", mirror_walls, limits.mirrors, "mirrors");
    if (animated_before_last > limits.animated_walls)
        check_limit(check, too_many_animated_walls, "animated-walls", animated,
                    limits.animated_walls, "animated walls");
}

void check_sounds(MapCheck& check, const DukeLimits& limits) {
    const build::Map& map = check.map;
    const auto check_sound = [&](int sound, MakePart part, int index) {
        if (sound >= limits.sounds)
            check.report(sound_out_of_range, {part(index), object("sound", sound)},
                         "plays sound {}, and those of {} end at {}, so it reads out of bounds; "
                         "correct the tag",
                         sound, check.target.title, limits.sounds - 1);
    };
    const auto sounds_hitag = [](int tile, int lotag) {
        const auto kind = duke::switch_kind(tile);
        return kind && kind != duke::SwitchKind::combination && lotag > 0;
    };
    for (const int index : indexes_of(map.sectors))
        if (const int lotag = map.sectors[index].lotag; lotag < duke::st::locked_bit - 1)
            check_sound(lotag - duke::st::first_sound, the_sector, index);
    for (const int index : indexes_of(map.walls)) {
        const build::Wall& wall = map.walls[index];
        if (is_mirror(wall))
            check_sound(build::wall_tag(map, index), the_wall, index);
        else if (wall.hitag != 0 && sounds_hitag(wall.picnum, build::wall_tag(map, index)))
            check_sound(wall.hitag, the_wall, index);
    }
    for (const int index : indexes_of(map.sprites))
        if (const Sprite& sprite = map.sprites[index]; sounds_hitag(sprite.picnum, sprite.lotag))
            check_sound(sprite.hitag, the_sprite, index);
}

void check_duke_limits(MapCheck& check) {
    const DukeLimits& limits = duke_limits(check.target);
    check_sprite_counts(check, limits);
    check_saved_players(check, limits);
    check_wall_counts(check, limits);
    check_sounds(check, limits);
}

constexpr const Rule* duke_limit_rules[] = {
    &too_many_cyclers,       &too_many_switches_on,   &too_many_mirrors,  &too_many_animated_walls,
    &too_many_moving_points, &too_many_player_starts, &sprite_table_full, &sound_out_of_range};

} // namespace

const BuildChecks duke_limit_checks{
    {"Duke3D: limits", duke_limit_rules}, check_duke_limits, &duke_game};

} // namespace mw::lint
