#include "play/doom/reasons.hpp"

#include "play/doom/route.hpp"
#include "play/doom/touch.hpp"

#include <fmt/format.h>

#include <queue>

namespace mw::doom {
namespace {

// Finds the way to each area that has least in it, and names the first thing that stops a player.
class Explainer {
public:
    explicit Explainer(const Playthrough& play)
        : play_(play), play_map_(play.play_map()), idle_lines_(play_map_.map.sectors.size()),
          ways_(play.entered().size()) {
        for (int line = 0; line < std::ssize(play_map_.specials); ++line) {
            const std::optional<SpecialLine>& special = play_map_.specials[line];
            if (!special || special->trigger == nullptr)
                continue;
            if (is_teleporter(*special)) {
                add_teleporter(line);
            } else if (!play.has_fired(line) &&
                       special->trigger->action.kind != Action::Kind::other) {
                play_map_.spend(10 * special->trigger->sectors().size());
                for (const int sector : special->trigger->sectors())
                    idle_lines_[sector].push_back(line);
            }
        }
        search();
    }

    std::size_t nearest_of(std::span<const Face> areas) const {
        return std::ranges::min_element(areas, {}, [&](Face area) { return ways_[area].cost; }) -
               areas.begin();
    }

    std::string explain(Face area) {
        const Way& way = ways_[area];
        if (way.cost == INT_MAX)
            return "lies in a place that no opening or teleporter leads to";
        if (way.cost == 0)
            return "is too high, too far or too tightly shut in to reach";
        const int line = line_of(way.first);
        if (way.is_teleporter)
            return explain_teleporter(line);
        for (const int side : {1 - side_of(way.first), side_of(way.first)})
            if (const int sector = play_map_.sector_of(line, side);
                !idle_lines_[sector].empty() && !is_passable(way.first) && !is_railing(line))
                return explain_mover(sector);
        return explain_barrier(way.first);
    }

    std::vector<Object> objects;

private:
    struct Way {
        int cost = INT_MAX;
        Face first = 0; // By which it leaves the areas that are entered.
        bool is_teleporter = false;
        bool is_open = false; // No line so far would stop a player, so the way must be narrow.
    };

    // How unlike a way that the mapper meant each kind of crossing is.
    static constexpr int open_cost = 1;
    static constexpr int mover_cost = 20;
    static constexpr int narrow_cost = 300;
    static constexpr int barrier_cost = 400;
    static constexpr std::size_t most_objects = 8;

    void add_teleporter(int line) {
        std::optional<Face> area;
        if (play_map_.specials[line]->trigger->action.kind == Action::Kind::line_teleporter) {
            if (const std::optional<int> far = play_map_.far_line(line))
                area = play_map_.areas.area_of(face_of(*far, 0));
        } else if (const auto landing =
                       play_map_.landing(play_map_.map.lines[line].tag(), Thing::every_skill)) {
            area = play_map_.area_of_thing(*landing);
        }
        if (area)
            teleporters_.insert({play_map_.areas.area_of(face_of(line, 0)), {line, *area}});
    }

    bool is_railing(int line) const { return play_map_.blocks_way(line); }
    int rise_at(Face face) const {
        return play_.travels()[play_map_.sector_of(line_of(face), 1 - side_of(face))]
                   .floors.front() -
               play_.travels()[play_map_.sector_of(line_of(face), side_of(face))].floors.back();
    }
    bool is_passable(Face face) const {
        return !is_railing(line_of(face)) && rise_at(face) <= highest_step &&
               opening_of(play_map_, play_.travels(), line_of(face)) >= player::height;
    }

    int cost_of(Face face, bool is_first) const {
        const int line = line_of(face);
        if (is_passable(face))
            return !is_first                                                    ? open_cost
                   : length(play_map_.segment(line).way()) < 2 * player::radius ? narrow_cost
                                                                                : narrow_cost / 5;
        const auto may_move = [&](int side) {
            return !idle_lines_[play_map_.sector_of(line, side)].empty();
        };
        if (is_railing(line))
            return 2 * barrier_cost;
        if (may_move(0) || may_move(1))
            return mover_cost;
        const int beyond = play_map_.sector_of(line, 1 - side_of(face));
        return play_map_.map.sectors[beyond].tags.empty() ? barrier_cost : barrier_cost / 4;
    }

    void search() {
        std::priority_queue<std::pair<int, Face>, std::vector<std::pair<int, Face>>, std::greater<>>
            ahead;
        play_map_.spend(40 * ways_.size());
        const AreaSet of_dolls = areas_entered(play_map_, play_.dolls());
        for (Face area = 0; area < std::ssize(ways_); ++area)
            if (play_.entered()[area] || of_dolls[area]) {
                ways_[area].cost = 0;
                ahead.emplace(0, area);
            }
        while (!ahead.empty()) {
            const int cost = ahead.top().first;
            const Face area = ahead.top().second;
            ahead.pop();
            if (cost != ways_[area].cost)
                continue;
            const auto offer = [&](Face beyond, Way way) {
                const int added = way.cost;
                if (cost > 0 && (way.is_open || !ways_[area].is_open))
                    way = ways_[area];
                way.cost = cost + added;
                if (way.cost < ways_[beyond].cost) {
                    ways_[beyond] = way;
                    ahead.emplace(way.cost, beyond);
                }
            };
            for (const Face face : play_map_.doorways[area])
                offer(play_map_.area_beyond(face),
                      {cost_of(face, cost == 0), face, false, is_passable(face)});
            for (auto [one, end] = teleporters_.equal_range(area); one != end; ++one)
                offer(one->second.second, {mover_cost, face_of(one->second.first, 0), true});
        }
    }

    // False if it has been named already, or the reason has grown long enough.
    bool name(std::string_view kind, int index) {
        const Object named = object(kind, index);
        if (std::ranges::count(objects, named) > 0)
            return false;
        objects.push_back(named);
        return objects.size() < most_objects;
    }

    std::string explain_teleporter(int line) {
        name("line", line);
        return fmt::format("lies beyond the teleporter at line {}, which {}", line,
                           !play_map_.specials[line]->activation.by_players ? "takes only monsters"
                           : play_.has_fired(line) ? "has no landing that a player can leave"
                                                   : "cannot be reached");
    }

    std::string explain_mover(int sector) {
        const std::vector<int>& lines = idle_lines_[sector];
        if (const auto locked =
                std::ranges::find_if(lines, [&](int line) { return play_.is_locked_out(line); });
            locked != lines.end()) {
            const std::string door = fmt::format("lies behind the {} (line {})",
                                                 name_of_special(play_map_, *locked), *locked);
            return name("line", *locked) ? door + ", and " + explain_lock(*locked) : door;
        }
        if (!name("sector", sector))
            return fmt::format("lies beyond that same sector {}", sector);
        const int line = std::ranges::min(lines, {}, [&](int one) {
            return ways_[play_map_.areas.area_of(face_of(one, 0))].cost;
        });
        std::string mover =
            fmt::format("lies beyond the {} (sector {})", name_of_special(play_map_, line), sector);
        if (!name("line", line))
            return mover;
        return fmt::format("{}, and line {}, which moves it, {}", mover, line,
                           explain(play_map_.areas.area_of(face_of(line, 0))));
    }

    std::string explain_lock(int line) {
        const Lock& lock = play_map_.specials[line]->trigger->action.lock;
        const KeySet wanted =
            *std::ranges::find_if(lock, [&](KeySet keys) { return (keys & play_.keys()) == 0; });
        for (int thing = 0; thing < std::ssize(play_map_.map.things); ++thing) {
            if ((key_of(play_map_.map.things[thing].type) & wanted) == 0 ||
                !play_map_.spawns(thing, play_.skill()))
                continue;
            const std::optional<Face> area = play_map_.area_of_thing(thing);
            const bool goes_on = name("thing", thing) && area;
            return fmt::format("the {} (thing {}) {}", play_map_.bodies[thing].name, thing,
                               goes_on ? explain(*area) : "cannot be reached");
        }
        return "there is no " + names_of_keys(wanted);
    }

    std::string explain_barrier(Face face) {
        const int line = line_of(face);
        const int sector = play_map_.sector_of(line, 1 - side_of(face));
        const int opening = opening_of(play_map_, play_.travels(), line);
        name("line", line);
        name("sector", sector);
        if (is_railing(line))
            return fmt::format("lies beyond line {}, which is impassable", line);
        if (is_passable(face))
            return fmt::format("lies beyond line {}, where the way is too narrow or a decoration "
                               "stands in it",
                               line);
        const std::vector<int>& tags = play_map_.map.sectors[sector].tags;
        const std::string idle = tags.empty() || play_.travels()[sector].moves()
                                     ? ""
                                     : fmt::format(" (nothing moves its tag {})", tags[0]);
        if (opening <= 0)
            return fmt::format("lies behind sector {}, which never opens{}", sector, idle);
        if (rise_at(face) > highest_step)
            return fmt::format("lies beyond a step of {} at line {}, up to sector {}{}",
                               rise_at(face), line, sector, idle);
        return fmt::format("lies beyond an opening only {} high at line {}, into sector {}{}",
                           opening, line, sector, idle);
    }

    const Playthrough& play_;
    const PlayMap& play_map_;
    std::vector<std::vector<int>>
        idle_lines_; // By sector: those that would move it, never set off.
    std::multimap<Face, std::pair<int, Face>> teleporters_; // From an area, by a line, to an area.
    std::vector<Way> ways_;
};

} // namespace

Reason why_unreached(const Playthrough& play, std::span<const Face> areas) {
    Explainer explainer(play);
    const std::size_t nearest = explainer.nearest_of(areas);
    std::string predicate = explainer.explain(areas[nearest]);
    return {std::move(predicate), std::move(explainer.objects), nearest};
}

} // namespace mw::doom
