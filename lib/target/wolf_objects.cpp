#include "target/wolf_objects.hpp"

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
constexpr int spear_code = 74;
constexpr int pushwall_code = 98;
constexpr int victory_code = 99;
constexpr int dead_guard_code = 124;
constexpr int dead_guard_sprite = 95;
constexpr int spear_extra_statics = 4; // Its sprites for these push the enemies' along.
constexpr int compass_points = 4;

constexpr int wolf_obstacles[] = {24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 39,
                                  40, 41, 45, 58, 59, 60, 62, 63, 68, 69};
constexpr int spear_obstacles[] = {24, 25, 26, 28, 30, 31, 33, 34, 35, 36, 38, 39,
                                   40, 41, 45, 58, 59, 60, 62, 67, 68, 69, 71, 73};

// Four codes for standing and four for patrolling, repeated for each skill.
struct Troop {
    std::string_view name;
    int first_code;
    int skill_step;
    int standing_sprite; // 0 if it cannot stand.
    int walking_sprite;
};

constexpr Troop troops[] = {{"guard", 108, 36, 50, 58},
                            {"officer", 116, 36, 238, 246},
                            {"SS", 126, 36, 138, 146},
                            {"dog", 134, 36, 0, 99},
                            {"mutant", 216, 18, 187, 195}};

enum class Legacy { nothing, gold_key, victory };

struct Boss {
    Game game;
    int code;
    std::string_view name;
    int sprite;
    Legacy legacy = Legacy::nothing;
};

constexpr Boss bosses[] = {
    {Game::wolf, 214, "Hans", 296, Legacy::gold_key},
    {Game::wolf, 196, "Schabbs", 307, Legacy::victory},
    {Game::wolf, 160, "fake Hitler", 321},
    {Game::wolf, 178, "Hitler", 334, Legacy::victory},
    {Game::wolf, 215, "Giftmacher", 360, Legacy::victory},
    {Game::wolf, 197, "Gretel", 385, Legacy::gold_key},
    {Game::wolf, 179, "Fettgesicht", 396, Legacy::victory},
    {Game::wolf, 224, "ghost", 288},
    {Game::wolf, 225, "ghost", 292},
    {Game::wolf, 226, "ghost", 290},
    {Game::wolf, 227, "ghost", 294},
    {Game::spear, 106, "spectre", 377},
    {Game::spear, 107, "angel", 385, Legacy::victory},
    {Game::spear, 125, "Trans", 326, Legacy::gold_key},
    {Game::spear, 142, "Ubermutant", 349, Legacy::gold_key},
    {Game::spear, 143, "Wilhelm", 337, Legacy::gold_key},
    {Game::spear, 161, "death knight", 362, Legacy::gold_key},
};

WolfObject static_object(const WolfEngine& engine, int code) {
    const bool spear = engine.target->game == Game::spear;
    const bool shows_clip = code == dropped_clip_code && engine.last_static == dropped_clip_code;
    using Codes = std::span<const int>;
    WolfObject item{
        .kind = Kind::item,
        .name = "object",
        .sprite = (shows_clip ? clip_code : code) - first_static + first_static_sprite,
        .blocks = std::ranges::count(spear ? Codes(spear_obstacles) : wolf_obstacles, code) > 0,
        .is_treasure = code >= first_treasure && code <= last_treasure,
        .ends_level = spear && code == spear_code,
        .is_unfinished = code > engine.last_static};
    if (code == gold_key_code || code == silver_key_code)
        item.key = code == gold_key_code ? WolfKey::gold : WolfKey::silver;
    return item;
}

WolfObject enemy_object(Game game, int code, int sprite_shift) {
    for (const Troop& troop : troops) {
        const int skill = (code - troop.first_code) / troop.skill_step;
        const int pose = (code - troop.first_code) % troop.skill_step;
        if (code < troop.first_code || skill >= std::ssize(wolf_skills) ||
            pose >= 2 * compass_points)
            continue;
        const int sprite = pose < compass_points ? troop.standing_sprite : troop.walking_sprite;
        return {.kind = Kind::enemy,
                .name = troop.name,
                .sprite = sprite + sprite_shift,
                .facing = pose % compass_points * 90,
                .skill = skill,
                .is_unfinished = sprite == 0};
    }
    for (const Boss& boss : bosses)
        if (boss.game == game && boss.code == code)
            return {.kind = Kind::enemy,
                    .name = boss.name,
                    .sprite = boss.sprite,
                    .key = boss.legacy == Legacy::gold_key ? WolfKey::gold : WolfKey::none,
                    .ends_level = boss.legacy == Legacy::victory};
    return {};
}

} // namespace

WolfObject wolf_object(const WolfEngine& engine, int code) {
    if (code < first_start || engine.animation_of(code) != nullptr)
        return {};
    if (code < first_static) {
        constexpr int north_east_south_west[] = {90, 0, 270, 180};
        return {.kind = Kind::start,
                .name = "player",
                .facing = north_east_south_west[code - first_start]};
    }
    if (code <= std::max(last_stock_static, engine.last_static))
        return static_object(engine, code);
    if (code == pushwall_code)
        return {.kind = Kind::pushwall, .name = "pushwall"};
    if (code == victory_code)
        return {.kind = Kind::victory, .name = "victory trigger", .ends_level = true};
    const int sprite_shift = engine.target->game == Game::spear ? spear_extra_statics : 0;
    if (code == dead_guard_code)
        return {Kind::corpse, "dead guard", dead_guard_sprite + sprite_shift};
    return enemy_object(engine.target->game, code, sprite_shift);
}

} // namespace mw
