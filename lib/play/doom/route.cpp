#include "play/doom/route.hpp"

#include "play/doom/touch.hpp"

#include <fmt/format.h>

namespace mw::doom {
namespace {

// Follows a finish back to the start, and keeps the deeds that it depends on.
class RouteTracer {
public:
    explicit RouteTracer(const Playthrough& play)
        : play_(play), play_map_(play.play_map()), stored_(stored_travels(play_map_.map)),
          is_traced_{std::vector<bool>(play.player().visits().size()),
                     std::vector<bool>(play.dolls().visits().size())} {
        need(*play.finish());
        while (!ahead_.empty()) {
            const int deed = ahead_.back();
            ahead_.pop_back();
            trace(deed);
        }
    }

    std::set<int> needed;
    std::vector<std::vector<Vec2>> ways;

private:
    void need(int deed) {
        if (needed.insert(deed).second)
            ahead_.push_back(deed);
    }

    void trace(int index) {
        play_map_.spend(index / 8);
        const Deed& deed = play_.deeds()[index];
        if (deed.visit != Flood::none) {
            trace_way(deed.doer, deed.visit);
            need_clear_reach(index);
        }
        if (deed.kind != Deed::line || play_map_.specials[deed.index]->trigger == nullptr)
            return;
        for (const KeySet wanted : play_map_.specials[deed.index]->trigger->action.lock)
            for (int earlier = 0; earlier < index; ++earlier)
                if (const Deed& key = play_.deeds()[earlier];
                    key.kind == Deed::key &&
                    (key_of(play_map_.map.things[key.index].type) & wanted) != 0) {
                    need(earlier);
                    break;
                }
    }

    // A switch may be hidden, or a key on a pillar, until something has moved.
    void need_clear_reach(int index) {
        const Deed& deed = play_.deeds()[index];
        const Flood::Visit& visit = flood_of(deed.doer).visits()[deed.visit];
        const auto need_moves = [&](int sector) {
            for (const auto& [cause, deeds_done] : play_.causes_of(sector))
                if (deeds_done <= index)
                    need(cause);
        };
        const Vec2 from = play_map_.grid.centre(visit.cell);
        if (deed.kind == Deed::key) {
            const int sector = play_map_.sector_at(play_map_.map.things[deed.index].position);
            if (const Heights stored = play_map_.map.sectors[sector].heights;
                std::abs(stored.floor - visit.z) > player::height || !stored.is_open())
                need_moves(sector);
        } else if (deed.kind == Deed::line) {
            const Segment ray{from, play_map_.segment(deed.index).nearest_to(from, 0.5)};
            play_map_.any_line_across(ray, [&](int line) {
                if (line != deed.index && !play_map_.is_solid(line) &&
                    opening_of(play_map_, stored_, line) <= 0)
                    for (const int side : {0, 1})
                        need_moves(play_map_.sector_of(line, side));
                return false;
            });
        }
    }

    void trace_way(Deed::Doer doer, int last) {
        const std::span<const Flood::Visit> visits = flood_of(doer).visits();
        std::vector<Vec2> way;
        int at = last;
        for (; at >= 0; at = visits[at].from) {
            const Vec2 point = play_map_.grid.centre(visits[at].cell);
            if (way.size() > 1 && cross(point - way.back(), way.back() - way[way.size() - 2]) == 0)
                way.pop_back();
            way.push_back(point);
            if (is_traced_[doer][at])
                break;
            is_traced_[doer][at] = true;
            need_moves_under(doer, at);
        }
        if (at < Flood::none)
            need(Playthrough::deed_of(at));
        if (doer == Deed::player && way.size() > 1)
            ways.push_back(std::move(way));
    }

    void need_moves_under(Deed::Doer doer, int index) {
        const Flood::Visit& visit = flood_of(doer).visits()[index];
        const Footprint& footprint = play_map_.grid.footprint(visit.cell);
        const std::span<const int> sectors = play_map_.grid.sectors(footprint, footprint.count);
        if (standing_height(sectors, footprint.blocking, stored_, visit.entry) >= visit.z)
            return;
        for (const int sector : sectors)
            for (const auto& [cause, deeds_done] : play_.causes_of(sector))
                if (play_.deeds()[deeds_done - 1].time[doer] <= index)
                    need(cause);
    }

    const Flood& flood_of(Deed::Doer doer) const {
        return doer == Deed::player ? play_.player() : play_.dolls();
    }

    const Playthrough& play_;
    const PlayMap& play_map_;
    const Travels stored_;
    std::array<std::vector<bool>, 2> is_traced_; // The player's visits, and the dolls'.
    std::vector<int> ahead_;
};

std::string describe_line(const PlayMap& play_map, const Deed& deed) {
    constexpr std::string_view doers[] = {"", "let a voodoo doll ", "let a dead doll ",
                                          "let a monster "};
    constexpr std::string_view verbs[] = {"cross", "use", "shoot"};
    const SpecialLine& special = *play_map.specials[deed.index];
    const std::string name = name_of_special(play_map, deed.index);
    if (special.trigger == nullptr || is_teleporter(special) || special.trigger->action.is_manual)
        return fmt::format("{}{} the {} (line {})", doers[deed.doer], verbs[special.activation.way],
                           name, deed.index);
    const std::span<const int> sectors = special.trigger->sectors();
    return fmt::format("{}{} line {} to move the {} (sector {}{})", doers[deed.doer],
                       verbs[special.activation.way], deed.index, name, sectors[0],
                       sectors.size() > 1 ? fmt::format(" and {} more", sectors.size() - 1) : "");
}

RouteStep step_of(const Playthrough& play, const Deed& deed) {
    const PlayMap& play_map = play.play_map();
    const std::vector<Thing>& things = play_map.map.things;
    if (deed.kind == Deed::line)
        return {describe_line(play_map, deed),
                {object("line", deed.index)},
                play_map.segment(deed.index).middle()};
    if (deed.kind == Deed::key)
        return {fmt::format("{}take the {} (thing {})",
                            deed.doer == Deed::doll ? "let a voodoo doll " : "",
                            play_map.bodies[deed.index].name, deed.index),
                {object("thing", deed.index)},
                things[deed.index].position};
    if (deed.kind == Deed::sector)
        return {fmt::format("stand in sector {}, which ends the map", deed.index),
                {object("sector", deed.index)},
                play_map.grid.centre(play.player().visits()[deed.visit].cell)};
    const BossAction& boss = play_map.bosses[deed.index];
    RouteStep step{
        fmt::format("kill every {}, which {}", play_map.rules.body_of(boss.type).name,
                    deed.ends_map ? "ends the map" : fmt::format("moves tag {}", boss.tag))};
    for (int thing = 0; thing < std::ssize(things); ++thing)
        if (things[thing].type == boss.type && play_map.spawns(thing, play.skill())) {
            step.objects.push_back(object("thing", thing));
            step.place = things[thing].position;
        }
    return step;
}

} // namespace

std::vector<Walkthrough> walkthroughs(const Play& play) {
    std::vector<Walkthrough> found;
    for (const auto& [skills, playthrough] : play.by_skills()) {
        if (!playthrough.finish())
            continue;
        RouteTracer tracer(playthrough);
        Walkthrough route{.skills = skills, .ways = std::move(tracer.ways)};
        route.steps.reserve(tracer.needed.size());
        for (const int deed : tracer.needed)
            route.steps.push_back(step_of(playthrough, playthrough.deeds()[deed]));
        const auto same = std::ranges::find_if(found, [&](const Walkthrough& other) {
            return std::ranges::equal(other.steps, route.steps, {}, &RouteStep::objects,
                                      &RouteStep::objects);
        });
        if (same == found.end())
            found.push_back(std::move(route));
        else
            same->skills |= skills;
    }
    return found;
}

std::string name_of_special(const PlayMap& play_map, int line) {
    constexpr std::string_view kinds[] = {"elevator", "door",       "lift",
                                          "floor",    "ceiling",    "staircase",
                                          "donut",    "teleporter", "teleporter"};
    const Trigger* trigger = play_map.specials[line]->trigger;
    if (trigger == nullptr)
        return is_secret_exit(play_map.map.lines[line].special.number) ? "secret exit" : "exit";
    const std::string_view kind = kinds[static_cast<int>(trigger->action.kind)];
    const Lock& lock = trigger->action.lock;
    if (lock.empty())
        return std::string(kind);
    const KeySet colours = (lock[0] | lock[0] >> 3) & 7;
    const std::string_view colour = lock.size() > 1 ? "locked"
                                    : colours == 1  ? "red"
                                    : colours == 2  ? "blue"
                                    : colours == 4  ? "yellow"
                                                    : "locked";
    return fmt::format("{} {}", colour, kind);
}

} // namespace mw::doom
