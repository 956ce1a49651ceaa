#include "play/doom/monsters.hpp"

#include "play/doom/places.hpp"
#include "play/doom/touch.hpp"

#include <utility>

namespace mw::doom {
namespace {

constexpr double diagonal_part = 0.717;
constexpr std::array<Vec2, 8> strides{{{1, 0},
                                       {diagonal_part, diagonal_part},
                                       {0, 1},
                                       {-diagonal_part, diagonal_part},
                                       {-1, 0},
                                       {-diagonal_part, -diagonal_part},
                                       {0, -1},
                                       {diagonal_part, -diagonal_part}}};

bool boxes_overlap(Vec2 a, Vec2 b, int radii) {
    return std::abs(a.x - b.x) < radii && std::abs(a.y - b.y) < radii;
}

// Of the map itself, on a thing that steps to `to`.
std::optional<Hold> hold_of_map(const PlayMap& play_map, const Travels& travels, int thing,
                                const Body& body, Vec2 to) {
    const Clearance room = clearance_at(play_map, travels, to, body.radius, body.kind);
    if (room.is_walled)
        return Hold{Hold::wall};
    if (room.gap.size() < body.height)
        return Hold{room.gap.is_open() ? Hold::ceiling : Hold::wall};
    if (body.kind == Body::flier)
        return std::nullopt;
    const Travel& under = travels[play_map.sector_at(play_map.map.things[thing].position)];
    if (room.gap.floor > under.floors.back() + highest_step)
        return Hold{Hold::wall};
    if (body.kind == Body::walker && room.gap.floor > room.lowest_floor + highest_step)
        return Hold{Hold::ledge};
    return std::nullopt;
}

template <typename Holds>
std::optional<Hold> hold_of_things(const PlayMap& play_map, int thing, int radius, Vec2 to,
                                   Holds holds) {
    std::optional<Hold> hold;
    play_map.blocks.for_each_in(box_about(to, radius), [&](int block) {
        play_map.spend(hold ? 0 : play_map.solids_in(block).size());
        for (const int other : play_map.solids_in(block))
            if (!hold && other != thing && holds(other) &&
                boxes_overlap(to, play_map.map.things[other].position,
                              radius + play_map.bodies[other].radius))
                hold = Hold{Hold::thing, other};
    });
    return hold;
}

// Nothing if one of its strides is free. Otherwise what holds it where it stands, if that is plain.
template <typename Holds>
std::optional<Hold> hold_on(const PlayMap& play_map, const Travels& travels, int thing,
                            const Body& body, Holds holds) {
    const Vec2 place = play_map.map.things[thing].position;
    const auto hold_at = [&](Vec2 to) {
        const std::optional<Hold> hold = hold_of_map(play_map, travels, thing, body, to);
        return hold ? hold : hold_of_things(play_map, thing, body.radius, to, holds);
    };
    std::optional<Hold> last;
    for (const Vec2 stride : strides)
        if (last = hold_at(place + stride * body.stride); !last)
            return std::nullopt;
    return hold_at(place).value_or(*last);
}

// A monster that can move no longer holds others, so the test is made until none comes free.
std::map<int, Hold> stuck_on_skill(const PlayMap& play_map, const Travels& travels, int skill) {
    std::map<int, Hold> stuck;
    for (int thing = 0; thing < std::ssize(play_map.bodies); ++thing)
        if (play_map.bodies[thing].is_monster() && play_map.spawns(thing, skill))
            stuck[thing] = {};
    const auto holds = [&](int other) {
        return play_map.spawns(other, skill) &&
               (play_map.bodies[other].kind == Body::obstacle || stuck.contains(other));
    };
    for (std::size_t before = 0; std::exchange(before, stuck.size()) != stuck.size();)
        for (auto one = stuck.begin(); one != stuck.end();) {
            const int thing = one->first;
            const auto hold = hold_on(play_map, travels, thing, play_map.bodies[thing], holds);
            if (hold && !is_dealt_with(play_map, thing))
                (one++)->second = *hold;
            else
                one = stuck.erase(one);
        }
    return stuck;
}

class ClosetFinder {
public:
    explicit ClosetFinder(const Playthrough& play)
        : play_(play), play_map_(play.play_map()),
          seen_(spread(play_map_, play.travels(), play.entered(), lowest_window)) {
        find_hearing();
        for (int line = 0; line < std::ssize(play_map_.specials); ++line)
            if (const auto& special = play_map_.specials[line];
                special && is_teleporter(*special) && special->activation.by_monsters)
                for (const int side : {0, 1})
                    if (side == 0 || !play_map_.is_solid(line))
                        teleporters_.insert({play_map_.areas.area_of(face_of(line, side)), line});
        for (int thing = 0; thing < std::ssize(play_map_.bodies); ++thing)
            if (play_map_.bodies[thing].kind == Body::target)
                if (const auto area = play_map_.area_of_thing(thing))
                    with_barrels_.insert(*area);
    }

    void add(int thing) {
        const Thing& one = play_map_.map.things[thing];
        const std::optional<Face> area = play_map_.area_of_thing(thing);
        if (!area || seen_[*area])
            return;
        const Escape& escape = escape_from(*area, play_map_.bodies[thing].kind);
        std::optional<Closet::Fault> fault;
        if (!escape.leads_out)
            fault = escape.lacks_landing ? Closet::no_landing
                    : escape.teleporter  ? Closet::teleporter_barred
                                         : Closet::never_opens;
        else if (!hears_[play_map_.sector_at(one.position)])
            fault = Closet::hears_nothing;
        else if (one.is_deaf)
            fault = Closet::deaf;
        if (!fault || escape.is_meant || is_dealt_with(play_map_, thing) ||
            is_in_void(play_map_, one.position) ||
            visit_in_sight(play_map_, play_.travels(), play_.player(), one.position))
            return;
        closets.try_emplace({escape.name, *fault}, Closet{*fault, {}, *area, escape.teleporter})
            .first->second.monsters.push_back(thing);
    }

    std::map<std::pair<Face, Closet::Fault>, Closet> closets;

private:
    // Lower openings are mostly pipes for sound, and are tested with rays.
    static constexpr int lowest_window = 16;

    // What the areas that are open to one another offer.
    struct Escape {
        Face name;
        bool leads_out = false;
        bool lacks_landing = false;
        bool is_meant = false; // It has a belt, or the means to kill its monsters.
        std::optional<int> teleporter;
    };

    // Sound goes by sector, through any opening, and past one line that blocks it.
    void find_hearing() {
        const Map& map = play_map_.map;
        hears_.resize(map.sectors.size());
        std::vector<int> ahead;
        std::vector<int> muffled;
        for (Face area = 0; area < std::ssize(seen_); ++area)
            if (play_.entered()[area])
                ahead.push_back(play_map_.sector_of(line_of(area), side_of(area)));
        for (int pass = 0; pass < 2; ++pass, ahead = std::exchange(muffled, {}))
            while (!ahead.empty()) {
                const int sector = ahead.back();
                ahead.pop_back();
                if (hears_[sector])
                    continue;
                hears_[sector] = true;
                for (const int line : play_map_.links.lines_of(sector))
                    if (opening_of(play_map_, play_.travels(), line) > 0)
                        (map.lines[line].has(Linedef::blocks_sound) ? muffled : ahead)
                            .push_back(*play_map_.links.across(line, sector));
            }
    }

    std::optional<Face> far_end(int line) const {
        if (play_map_.specials[line]->trigger->action.kind == Action::Kind::line_teleporter) {
            const std::optional<int> far = play_map_.far_line(line);
            return far ? std::optional(play_map_.areas.area_of(face_of(*far, 0))) : std::nullopt;
        }
        const auto landing = play_map_.landing(play_map_.map.lines[line].tag(), play_.skill());
        return landing ? play_map_.area_of_thing(*landing) : std::nullopt;
    }

    // A walker takes no step of over 24, down any more than up.
    bool can_cross(int line, Body::Kind kind) const {
        if (play_map_.blocks_way(line, kind) ||
            opening_of(play_map_, play_.travels(), line) < lowest_window)
            return false;
        const Travel& front = play_.travels()[play_map_.sector_of(line, 0)];
        const Travel& back = play_.travels()[play_map_.sector_of(line, 1)];
        if (kind == Body::flier)
            return true;
        if (std::max(front.rises_to, back.rises_to) != INT_MIN)
            return std::max(front.floors.front(), back.floors.front()) <=
                   std::min(front.floors.back(), back.floors.back()) + highest_step;
        return std::ranges::any_of(front.floors, [&](int a) {
            return std::ranges::any_of(back.floors,
                                       [&](int b) { return std::abs(a - b) <= highest_step; });
        });
    }

    const Escape& escape_from(Face first, Body::Kind kind) {
        const auto [found, is_new] = escapes_.try_emplace({first, kind}, Escape{first});
        Escape& escape = found->second;
        std::set<Face> roamed;
        for (std::vector<Face> ahead(is_new ? 1 : 0, first); !ahead.empty();) {
            const Face area = ahead.back();
            ahead.pop_back();
            escape.leads_out = escape.leads_out || seen_[area];
            if (seen_[area] || !roamed.insert(area).second)
                continue;
            play_map_.spend(50 + 10 * play_map_.doorways[area].size());
            const int sector = play_map_.sector_of(line_of(area), side_of(area));
            escape.name = std::min(escape.name, area);
            escape.is_meant = escape.is_meant || play_map_.is_belt[sector] ||
                              play_map_.has_crusher[sector] || with_barrels_.contains(area);
            for (const Face face : play_map_.doorways[area])
                if (can_cross(line_of(face), kind))
                    ahead.push_back(play_map_.area_beyond(face));
            for (auto [one, end] = teleporters_.equal_range(area); one != end; ++one)
                ahead.push_back(try_teleporter(escape, one->second, kind).value_or(area));
        }
        return escape;
    }

    std::optional<Face> try_teleporter(Escape& escape, int line, Body::Kind kind) const {
        if (play_map_.specials[line]->activation.way == Activation::walk &&
            !can_cross(line, kind)) {
            escape.teleporter = escape.teleporter.value_or(line);
            return std::nullopt;
        }
        const std::optional<Face> far = far_end(line);
        if (!escape.lacks_landing)
            escape.teleporter = line;
        escape.lacks_landing = escape.lacks_landing || !far;
        return far;
    }

    const Playthrough& play_;
    const PlayMap& play_map_;
    const AreaSet seen_;
    std::vector<bool> hears_; // By sector.
    std::multimap<Face, int> teleporters_;
    std::set<Face> with_barrels_;
    std::map<std::pair<Face, Body::Kind>, Escape> escapes_;
};

} // namespace

bool is_dealt_with(const PlayMap& play_map, int thing) {
    const Vec2 place = play_map.map.things[thing].position;
    const int radius = play_map.bodies[thing].radius;
    const auto acts = [&](int sector) {
        return play_map.is_belt[sector] || play_map.has_crusher[sector] ||
               sector_special::kills_monsters(play_map.map.sectors[sector].special);
    };
    play_map.spend(play_map.map.things.size());
    return acts(play_map.sector_at(place)) || play_map.any_line_under(place, radius, [&](int line) {
        return !play_map.is_solid(line) &&
               (acts(play_map.sector_of(line, 0)) || acts(play_map.sector_of(line, 1)));
    }) || std::ranges::any_of(play_map.map.things, [&](const Thing& one) {
               return one.type == thing::teleport_destination &&
                      boxes_overlap(place, one.position, radius + player::radius);
           });
}

std::vector<StuckMonster> stuck_monsters(const PlayMap& play_map, const Travels& travels) {
    std::map<int, StuckMonster> by_thing;
    for (const int skill : {Thing::hard, Thing::medium, Thing::easy})
        for (const auto& [thing, hold] : stuck_on_skill(play_map, travels, skill))
            by_thing.try_emplace(thing, StuckMonster{thing, 0, hold}).first->second.skills |= skill;
    std::vector<StuckMonster> stuck;
    stuck.reserve(by_thing.size());
    for (const auto& [thing, monster] : by_thing)
        stuck.push_back(monster);
    return stuck;
}

std::optional<Hold> hold_on_start(const PlayMap& play_map, const Travels& travels, int thing) {
    // A player who is held gains no speed, so the step is what one tic of running gives.
    const Body body{.radius = player::radius, .height = player::height, .stride = 3};
    return hold_on(play_map, travels, thing, body,
                   [&](int other) { return play_map.bodies[other].kind == Body::obstacle; });
}

bool is_stray_doll(const Playthrough& play, int doll) {
    constexpr int beside = 64;
    constexpr int near = 256;
    const PlayMap& play_map = play.play_map();
    const Vec2 place = play_map.map.things[doll].position;
    const std::optional<Face> area = play_map.area_of_thing(doll);
    const auto is_walked_over = [&](int line) {
        return play_map.specials[line] &&
               play_map.specials[line]->activation.way == Activation::walk;
    };
    if (!area || is_dealt_with(play_map, doll) ||
        play_map.any_line_under(place, beside, is_walked_over))
        return false;
    bool is_in_open = play.entered()[*area];
    for (int thing = 0; thing < std::ssize(play_map.map.things); ++thing) {
        const Thing& one = play_map.map.things[thing];
        if (!boxes_overlap(one.position, place, near) || play_map.area_of_thing(thing) != area)
            continue;
        if (boxes_overlap(one.position, place, beside) &&
            (play_map.bodies[thing].kind == Body::target ||
             one.type == thing::teleport_destination))
            return false;
        // Among the other players' starts, it is the one that was meant.
        is_in_open =
            is_in_open || (one.type > thing::player_start && one.type <= thing::last_player_start);
    }
    return is_in_open;
}

std::vector<Closet> dead_closets(const Playthrough& play, int skills) {
    ClosetFinder finder(play);
    for (int thing = 0; thing < std::ssize(play.play_map().bodies); ++thing)
        if (play.play_map().bodies[thing].is_monster() && play.play_map().spawns(thing, skills))
            finder.add(thing);
    std::vector<Closet> closets;
    closets.reserve(finder.closets.size());
    for (auto& [name, closet] : finder.closets)
        closets.push_back(std::move(closet));
    return closets;
}

} // namespace mw::doom
