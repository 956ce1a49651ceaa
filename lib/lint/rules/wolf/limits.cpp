#include "base/text.hpp"
#include "lint/rules/wolf/checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace mw::lint {

const Rule filler_map{"filler-map", Severity::note, "A map has no objects and no doors.",
                      "Editors fill unused slots with such maps, so it is not checked. The game "
                      "must never lead to it. "
                      "The first map is always checked."};

namespace {

constexpr Rule wrong_map_size{
    "wrong-map-size", Severity::error, "A map is not 64 by 64 cells.",
    "The game quits as it loads the map. For an altered engine, set `--wolf-limit size=N`."};

constexpr Rule map_past_last_slot{
    "map-past-last-slot", Severity::warning, "A map is in a slot that the game never reads.",
    "The engine has 60 maps. Move it, or for an altered engine set `--wolf-limit maps=N`."};

constexpr Rule too_many_doors{
    "too-many-doors", Severity::error, "A map has more than 64 doors.",
    "The game quits as it loads the map. For an altered engine, set `--wolf-limit doors=N`."};

constexpr Rule too_many_statics{
    "too-many-statics", Severity::error, "A map has more than 399 items and decorations.",
    "The game quits as it loads the map. For an altered engine, set `--wolf-limit statics=N`."};

constexpr Rule static_list_full{
    "static-list-full", Severity::note, "A map leaves no room for what enemies drop.",
    "Until the player picks something up, dropped clips and keys do not appear. It is a warning "
    "if a boss there drops a key. Remove some decorations."};

constexpr Rule too_many_actors{
    "too-many-actors", Severity::error, "A map has more than 149 enemies and dead guards.",
    "The game quits as it loads the map on that skill. Rockets and syringes in flight take slots "
    "too. For an altered engine, set `--wolf-limit actors=N`."};

constexpr Rule map_counts{"map-counts", Severity::note, "What a map holds, for --counts.",
                          "Enemies are the live ones on easy, medium and hard."};

struct ObjectCounts {
    explicit ObjectCounts(const wolf::Level& level) {
        for (const wolf::PlacedObject& placed : level.objects()) {
            const WolfObject& object = placed.object;
            statics += int{object.kind == WolfObject::Kind::item};
            treasure += int{object.is_treasure};
            pushwalls += int{object.kind == WolfObject::Kind::pushwall};
            corpses += int{object.kind == WolfObject::Kind::corpse};
            if (object.kind != WolfObject::Kind::enemy || object.is_unfinished)
                continue;
            drops_key = drops_key || object.key != WolfKey::none;
            for (int skill = object.skill; skill < std::ssize(enemies); ++skill)
                ++enemies[skill];
        }
    }

    int statics = 0;
    int treasure = 0;
    int pushwalls = 0;
    int corpses = 0;
    std::array<int, std::size(wolf_skills)> enemies{};
    bool drops_key = false;
};

void check_wolf_limits(WolfCheck& check) {
    const WolfEngine& engine = check.level.engine();
    const wolf::Map& map = check.level.map();
    if (map.width != engine.size || map.height != engine.size)
        check
            .report(wrong_map_size,
                    fmt::format("the map is {} by {}, so the game quits; make it {} by {}",
                                map.width, map.height, engine.size, engine.size))
            .objects = {object("limit", "size")};
    if (check.slot >= engine.maps)
        check
            .report(map_past_last_slot, fmt::format("the engine has {}, so this is never played",
                                                    counted(engine.maps, "map")))
            .objects = {object("limit", "maps")};

    const auto exceeds = [&](const Rule& rule, std::string_view limit, int count, int most,
                             std::string_view what) {
        if (count <= most)
            return false;
        Finding& finding =
            check.report(rule, fmt::format("the map has {} {} and the engine holds {}, so the game "
                                           "quits as it loads; remove {}",
                                           count, what, most, count - most));
        finding.objects = {object("limit", limit)};
        finding.amount = count;
        return true;
    };
    const ObjectCounts held(check.level);
    exceeds(too_many_doors, "doors", static_cast<int>(check.level.doors().size()), engine.doors,
            "doors");
    exceeds(too_many_statics, "statics", held.statics, engine.statics, "statics");
    if (held.statics == engine.statics)
        check
            .report(static_list_full,
                    fmt::format("all {} statics are used, so what enemies drop may not appear; "
                                "remove some",
                                engine.statics))
            .severity = warning_if(held.drops_key);
    for (int skill = 0; skill < std::ssize(wolf_skills); ++skill)
        if (exceeds(too_many_actors, "actors", held.enemies[skill] + held.corpses, engine.actors,
                    fmt::format("actors on {}", wolf_skills[skill]))) {
            // The harder skills are past the limit too, and may grow on their own.
            check.findings.back().objects.push_back(object("skill", wolf_skills[skill]));
            check.findings.back().amount = held.enemies.back() + held.corpses;
            break;
        }
}

constexpr const Rule* wolf_limit_rules[] = {
    &wrong_map_size,   &map_past_last_slot, &too_many_doors, &too_many_statics,
    &static_list_full, &too_many_actors,    &filler_map,     &map_counts};

} // namespace

const WolfChecks wolf_limit_checks{{"Wolfenstein: the engine's limits", wolf_limit_rules},
                                   check_wolf_limits};

Finding count_wolf_map(const wolf::Level& level, const Origin& origin) {
    const ObjectCounts held(level);
    const wolf::Words& codes = level.map().walls;
    std::set<int> areas;
    int walls = 0;
    for (const wolf::Cell cell : level.map().cells()) {
        const wolf::Tile& tile = level.tile(cell);
        walls += int{tile.kind == wolf::Tile::Kind::wall && tile.is_valid};
        if (tile.area >= 0)
            areas.insert(tile.area);
    }
    const auto locked = std::ranges::count(level.doors(), wolf::DoorArt::locked, &wolf::Door::art);
    std::vector counts{object("walls", walls),
                       object("doors", level.doors().size()),
                       object("locked", locked),
                       object("statics", held.statics),
                       object("treasure", held.treasure),
                       object("pushwalls", held.pushwalls),
                       object("enemies", fmt::to_string(fmt::join(held.enemies, "/"))),
                       object("areas", areas.size()),
                       object("ambush", std::ranges::count(codes, wolf::ambush_code))};
    if (const wolf::PlacedObject* start = level.start())
        counts.insert(counts.begin(),
                      object("start", fmt::format("{},{} {}", start->cell.x, start->cell.y,
                                                  "ENWS"[*start->object.facing / 90])));
    std::string text;
    for (const Object& counted : counts)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", counted.kind, counted.name());
    return {&map_counts, origin, fmt::format("\"{}\": {}", level.map().name, text), counts};
}

} // namespace mw::lint
