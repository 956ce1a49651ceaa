#include "play/doom/reach.hpp"

#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Lower ones are slits that carry sound to monster closets.
constexpr int lowest_opening = 16;

// Each sector's lowest floor and highest ceiling.
std::vector<Heights> widest_heights(const Map& map, std::span<const Pose> poses) {
    std::vector<Heights> widest;
    widest.reserve(map.sectors.size());
    for (const Sector& sector : map.sectors) {
        const bool is_scriptable = map.special_set == SpecialSet::hexen && !sector.tags.empty();
        widest.push_back(is_scriptable ? any_height : sector.heights);
    }
    for (const Pose& pose : poses)
        for (const auto& [sector, heights] : pose.moved)
            widest[sector] = {std::min(widest[sector].floor, heights.floor),
                              std::max(widest[sector].ceiling, heights.ceiling)};
    return widest;
}

class RouteBuilder {
public:
    RouteBuilder(Routes& routes, int outset) : routes_(routes), outset_(outset) {
        routes.resize(outset + 1);
    }

    int outset() const { return outset_; }
    int tag_place(Action::Kind kind, int tag) {
        const auto [found, is_new] = tags_.try_emplace({kind, tag}, routes_.size());
        if (is_new)
            routes_.emplace_back();
        return found->second;
    }
    bool has_teleporter(Action::Kind kind, int tag) const { return tags_.contains({kind, tag}); }
    void add(int from, int to, std::optional<int> line = {}) {
        routes_[from].push_back({to, line});
    }

private:
    Routes& routes_;
    int outset_;
    std::map<std::pair<Action::Kind, int>, int> tags_;
};

void add_teleporters(RouteBuilder& routes, const Areas& areas, std::span<const Trigger> triggers) {
    for (const Trigger& trigger : triggers)
        if (const Action& action = trigger.action;
            !action.is_for_monsters && (action.kind == Action::Kind::teleporter ||
                                        action.kind == Action::Kind::line_teleporter))
            for (const int line : trigger.lines)
                routes.add(areas.area_of(face_of(line, 0)),
                           routes.tag_place(action.kind, action.tag));
}

void add_lines(RouteBuilder& routes, const Map& map, const Areas& areas) {
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        if (!map.is_sound(line) || !map.is_sound_side(line.sides[1]))
            continue;
        const Face front = areas.area_of(face_of(index, 0));
        const Face back = areas.area_of(face_of(index, 1));
        routes.add(front, back, index);
        routes.add(back, front, index);
        if (line.tag() != 0 && routes.has_teleporter(Action::Kind::line_teleporter, line.tag()))
            routes.add(routes.tag_place(Action::Kind::line_teleporter, line.tag()), front);
    }
}

// Returns whether any start was found.
bool add_things(RouteBuilder& routes, const Map& map, const Areas& areas, const NodeTree& tree) {
    const auto lead_to = [&](int from, const Thing& place) {
        const std::optional<int> sector = tree.sector_at(map, place.position);
        const auto area = sector ? areas.area_at(*sector, place.position) : std::nullopt;
        if (area)
            routes.add(from, *area);
        return area.has_value();
    };
    bool has_start = false;
    for (const Thing* start : starts_of(map))
        has_start |= lead_to(routes.outset(), *start);
    for (const Thing& one : map.things) {
        if (one.type != thing::teleport_destination && !is_marker(one.type))
            continue;
        if (map.special_set == SpecialSet::hexen) // A script may send the player to any of them.
            lead_to(routes.outset(), one);
        else if (const auto sector = tree.sector_at(map, one.position))
            for (const int tag : map.sectors[*sector].tags)
                lead_to(routes.tag_place(Action::Kind::teleporter, tag), one);
    }
    return has_start;
}

} // namespace

Reach::Reach(const Map& map, const MapLinks& links, const NodeTree& tree,
             std::span<const Trigger> triggers, std::span<const Pose> poses)
    : areas_(map, links), outset_(2 * static_cast<int>(map.lines.size())) {
    RouteBuilder routes(routes_, outset_);
    add_teleporters(routes, areas_, triggers);
    add_lines(routes, map, areas_);
    if (!add_things(routes, map, areas_, tree))
        for (Face area = 0; area < outset_; ++area)
            routes.add(outset_, area);

    const std::vector<Heights> widest = widest_heights(map, poses);
    seen_ = reached([&](int line) {
        const auto beside = [&](int side) {
            return widest[*map.sector_beside(map.lines[line], side)];
        };
        return beside(0).shared_with(beside(1)).size() >= lowest_opening;
    });
}

std::vector<bool> Reach::reached(const std::function<bool(int line)>& may_cross) const {
    std::vector<bool> is_reached(routes_.size());
    for (std::vector<int> ahead{outset_}; !ahead.empty();) {
        const int place = ahead.back();
        ahead.pop_back();
        for (const Route& route : routes_[place])
            if (!is_reached[route.to] && (!route.line || may_cross(*route.line))) {
                is_reached[route.to] = true;
                ahead.push_back(route.to);
            }
    }
    return is_reached;
}

bool Reach::sees(int sector, Vec2 point) const {
    const std::optional<Face> area = areas_.area_at(sector, point);
    return area && seen_[*area];
}

} // namespace mw::doom
