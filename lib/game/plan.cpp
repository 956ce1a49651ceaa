#include "game/plan.hpp"

#include "buildeng/geometry.hpp"
#include "wolf/outline.hpp"

namespace mw {

Plan plan_of(const build::Map& map) {
    Plan plan;
    for (int index = 0; index < std::ssize(map.walls); ++index) {
        const build::Wall& wall = map.walls[index];
        const bool is_back = map.has_wall(wall.nextwall) && wall.nextwall < index &&
                             map.walls[wall.nextwall].nextwall == index;
        plan.lines.push_back(
            {to_vec(wall.start), to_vec(end_of(map, wall)), wall.nextsector < 0, is_back});
    }
    return plan;
}

Plan plan_of(const doom::Map& map) {
    Plan plan{.y_runs_up = true};
    for (const doom::Linedef& line : map.lines)
        if (map.is_sound(line))
            plan.lines.push_back(
                {map.vertices[line.start], map.vertices[line.end], line.sides[1] == doom::no_side});
    return plan;
}

Plan plan_of(const wolf::Level& level) {
    Plan plan;
    for (const wolf::Edge& edge : outline(level))
        plan.lines.push_back({edge.from, edge.to, !edge.opens});
    return plan;
}

} // namespace mw
