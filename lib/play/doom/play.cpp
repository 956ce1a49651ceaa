#include "play/doom/play.hpp"

#include <fmt/format.h>

namespace mw::doom {

Play::Play(const Map& map, const MapLinks& links, const NodeTree& tree,
           std::span<const Trigger> triggers, PlayRules rules)
    : play_map_(map, links, tree, triggers, std::move(rules)) {
    if (play_map_.starts.empty() ||
        !tree.sector_at(map, map.things[play_map_.starts.back()].position))
        return;
    for (const int skills : alike_skills(play_map_))
        by_skills_.emplace_back(play_map_, skills);
}

bool Play::comes_to(const Pose& pose) const {
    return std::ranges::any_of(by_skills_, [&](const OnSkills& one) {
        return lies_within(pose, one.playthrough.travels());
    });
}

AreaSet Play::entered() const {
    AreaSet areas = no_areas(play_map_);
    for (const OnSkills& one : by_skills_)
        for (std::size_t area = 0; area < areas.size(); ++area)
            areas[area] = areas[area] || one.playthrough.entered()[area];
    return areas;
}

std::vector<std::string> names_of_skills(int skills) {
    constexpr std::pair<int, const char*> names[] = {
        {Thing::easy, "easy"}, {Thing::medium, "medium"}, {Thing::hard, "hard"}};
    std::vector<std::string> among;
    for (const auto& [skill, name] : names)
        if ((skills & skill) != 0)
            among.emplace_back(name);
    return among;
}

std::string on_skills(int skills) {
    return skills == Thing::every_skill
               ? ""
               : fmt::format(" on {}", fmt::join(names_of_skills(skills), " and "));
}

std::vector<std::vector<Vec2>> outlines_beyond(const PlayMap& play_map, const AreaSet& entered) {
    std::multimap<std::pair<double, double>, Vec2> edges; // From one corner to the next.
    for (int line = 0; line < std::ssize(play_map.map.lines); ++line) {
        if (!play_map.map.is_sound(play_map.map.lines[line]))
            continue;
        const bool front = !entered[play_map.areas.area_of(face_of(line, 0))];
        const bool back =
            !play_map.is_solid(line) && !entered[play_map.area_beyond(face_of(line, 0))];
        const auto [start, end] = play_map.segment(line);
        if (front && !back)
            edges.insert({{start.x, start.y}, end});
        else if (back && !front)
            edges.insert({{end.x, end.y}, start});
    }
    std::vector<std::vector<Vec2>> outlines;
    while (!edges.empty()) {
        std::vector<Vec2>& outline = outlines.emplace_back();
        for (auto edge = edges.begin(); edge != edges.end();) {
            const Vec2 next = edge->second;
            outline.push_back({edge->first.first, edge->first.second});
            edges.erase(edge);
            edge = edges.lower_bound({next.x, next.y});
            if (edge != edges.end() && edge->first != std::pair(next.x, next.y))
                edge = edges.end();
        }
    }
    return outlines;
}

} // namespace mw::doom
