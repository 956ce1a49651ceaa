#include "target/wolf/objects.hpp"

#include "target/wolf/games.hpp"

#include <algorithm>

namespace mw {
namespace {

using Kind = WolfObject::Kind;

constexpr int first_start = 19;
constexpr int first_static = 23;
constexpr int last_stock_static = 74;
constexpr int first_static_sprite = 2;
constexpr int gold_key_code = 43;
constexpr int silver_key_code = 44;
constexpr int clip_code = 49;
constexpr int first_treasure = 52;
constexpr int last_treasure = 56;
constexpr int dropped_clip_code = 71;
constexpr int pushwall_code = 98;
constexpr int victory_code = 99;
constexpr int dead_guard_code = 124;
constexpr int dead_guard_sprite = 95;
constexpr int compass_points = 4;

// Four codes for standing and four for patrolling, repeated for each skill.
struct EnemyCodes {
    std::string_view name;
    int first_code;
    int skill_step;
    int standing_sprite; // 0 if it cannot stand.
    int walking_sprite;
};

constexpr EnemyCodes enemies[] = {{"guard", 108, 36, 50, 58},
                                  {"officer", 116, 36, 238, 246},
                                  {"SS", 126, 36, 138, 146},
                                  {"dog", 134, 36, 0, 99},
                                  {"mutant", 216, 18, 187, 195}};

WolfObject static_object(const WolfEngine& engine, const WolfGame& game, int code) {
    const bool shows_clip = code == dropped_clip_code && engine.last_static == dropped_clip_code;
    WolfObject item{.kind = Kind::item,
                    .name = "object",
                    .sprite = (shows_clip ? clip_code : code) - first_static + first_static_sprite,
                    .blocks = std::ranges::count(game.obstacles, code) > 0,
                    .is_treasure = code >= first_treasure && code <= last_treasure,
                    .ends_level = code == game.winning_item,
                    .is_unfinished = code > engine.last_static + 1};
    if (code > engine.last_static) // The first is the end mark of the engine's table.
        item.sprite = no_sprite;
    if (code == gold_key_code || code == silver_key_code)
        item.key = code == gold_key_code ? WolfKey::gold : WolfKey::silver;
    return item;
}

WolfObject enemy_object(const WolfGame& game, int code) {
    for (const EnemyCodes& enemy : enemies) {
        const int skill = (code - enemy.first_code) / enemy.skill_step;
        const int pose = (code - enemy.first_code) % enemy.skill_step;
        if (code < enemy.first_code || skill >= std::ssize(wolf_skills) ||
            pose >= 2 * compass_points)
            continue;
        const int sprite = pose < compass_points ? enemy.standing_sprite : enemy.walking_sprite;
        return {.kind = Kind::enemy,
                .name = enemy.name,
                .sprite = sprite + game.extra_sprites,
                .facing = pose % compass_points * 90,
                .skill = skill,
                .patrols = pose >= compass_points,
                .is_unfinished = sprite == 0};
    }
    for (const WolfBoss& boss : game.bosses)
        if (boss.code == code)
            return {.kind = Kind::enemy,
                    .name = boss.name,
                    .sprite = boss.sprite,
                    .key = boss.death == BossDeath::drops_gold_key ? WolfKey::gold : WolfKey::none,
                    .ends_level = boss.death == BossDeath::wins};
    return {};
}

WolfObject declared_object(const DeclaredCodes& codes, int code) {
    using Declared = DeclaredCodes::Kind;
    const int sprite = codes.picture_of(code).value_or(no_sprite);
    switch (codes.kind) {
    case Declared::item:
        return {Kind::item, "object", sprite};
    case Declared::obstacle:
        return {.kind = Kind::item, .name = "object", .sprite = sprite, .blocks = true};
    case Declared::gold_key:
        return {.kind = Kind::item, .name = "key", .sprite = sprite, .key = WolfKey::gold};
    case Declared::silver_key:
        return {.kind = Kind::item, .name = "key", .sprite = sprite, .key = WolfKey::silver};
    case Declared::enemy:
        return {Kind::enemy, "enemy", codes.first_picture.value_or(no_sprite)};
    case Declared::pushwall:
        return {Kind::pushwall, "pushwall"};
    case Declared::teleporter:
        return {Kind::teleporter, "teleporter", sprite};
    case Declared::exit:
        return {.kind = Kind::victory, .name = "exit", .sprite = sprite, .ends_level = true};
    default:
        return {};
    }
}

} // namespace

WolfObject wolf_object(const WolfEngine& engine, int code) {
    if (const DeclaredCodes* codes = engine.declared_object(code))
        return declared_object(*codes, code);
    if (code < first_start || engine.animation_of(code) != nullptr)
        return {};
    if (code < first_static) {
        constexpr int north_east_south_west[] = {90, 0, 270, 180};
        return {.kind = Kind::start,
                .name = "player",
                .facing = north_east_south_west[code - first_start]};
    }
    const WolfGame& game = wolf_game(*engine.target);
    if (code <= std::max(last_stock_static, engine.last_static))
        return static_object(engine, game, code);
    if (code == pushwall_code)
        return {.kind = Kind::pushwall, .name = "pushwall"};
    if (code == victory_code)
        return {.kind = Kind::victory, .name = "victory trigger", .ends_level = true};
    if (code == dead_guard_code)
        return {Kind::corpse, "dead guard", dead_guard_sprite + game.extra_sprites};
    return enemy_object(game, code);
}

} // namespace mw
