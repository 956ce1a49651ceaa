#include "doom/movers.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// The moves that no line sets off do as these specials do.
constexpr int opening_door = 2;
constexpr int closing_door = 3;
constexpr int lowering_floor = 23;
constexpr int floor_raised_by_texture = 30;
constexpr int exit_switch = 11;
constexpr int floor_lowered_to_highest = 19;

constexpr int heretic_boss_tag = 666;

constexpr std::pair<const char*, BossAction> bosses_by_map[] = {
    {"E1M8", {3003, lowering_floor, 666}},
    {"E2M8", {16, exit_switch}},
    {"E3M8", {7, exit_switch}},
    {"E4M6", {16, opening_door, 666}},
    {"E4M8", {7, lowering_floor, 666}},
    {"MAP07", {67, lowering_floor, 666}},
    {"MAP07", {68, floor_raised_by_texture, 667}}};

class PoseFinder {
public:
    PoseFinder(const Map& map, const MapLinks& links, const TextureHeight& height_of)
        : map_(map), links_(links), height_of_(height_of) {}

    void add(const Action& action, std::span<const int> sectors, std::optional<int> line) {
        const auto add_pose = [&](auto move_sector) {
            Pose pose{line, action.kind};
            for (const int sector : sectors)
                move_sector(sector, pose);
            std::erase_if(pose.moved, [&](const auto& moved) {
                return moved.second == map_.sectors[moved.first].heights;
            });
            if (!pose.moved.empty())
                poses.push_back(std::move(pose));
        };
        if (action.kind == Action::Kind::donut)
            add_pose([&](int sector, Pose& pose) { level_donut(sector, pose); });
        for (const Move& move : action.moves)
            add_pose([&](int sector, Pose& pose) {
                if (action.kind == Action::Kind::stairs)
                    build_stairs(sector, action, pose);
                else
                    set(pose, sector, move.plane, goal_of(sector, move) + move.offset);
            });
    }

    std::vector<Pose> poses;

private:
    // A plane stops when it meets the other.
    void set(Pose& pose, int sector, Plane plane, int height) const {
        Heights heights = map_.sectors[sector].heights;
        heights[plane] = plane == Plane::floor ? std::min(height, heights.ceiling)
                                               : std::max(height, heights.floor);
        pose.moved[sector] = heights;
    }

    int goal_of(int sector, const Move& move) const {
        const int own = map_.sectors[sector].heights[move.measured];
        if (move.goal == Goal::own)
            return own;
        if (move.goal == Goal::texture_up || move.goal == Goal::texture_down)
            return own + (move.goal == Goal::texture_up ? 1 : -1) *
                             shortest_texture(map_, links_, sector, move.plane, height_of_);

        const bool seeks_least = move.goal == Goal::lowest || move.goal == Goal::next_up;
        std::optional<int> best;
        if (move.goal == Goal::lowest && move.measured == Plane::floor)
            best = own;
        for (const int line : links_.lines_of(sector)) {
            const std::optional<int> neighbour = links_.across(line, sector);
            if (!neighbour)
                continue;
            const int height = map_.sectors[*neighbour].heights[move.measured];
            const bool is_passed = (move.goal == Goal::next_up && height <= own) ||
                                   (move.goal == Goal::next_down && height >= own);
            if (!is_passed && (!best || (height < *best) == seeks_least))
                best = height;
        }
        return best.value_or(own);
    }

    void build_stairs(int sector, const Action& action, Pose& pose) const {
        int height = map_.sectors[sector].heights.floor;
        const auto is_busy = [&](int step) { return pose.moved.contains(step); };
        for (const int step : stair_steps(map_, links_, sector, action, is_busy))
            set(pose, step, Plane::floor, height += action.moves[0].offset);
    }

    void level_donut(int pillar, Pose& pose) const {
        if (const std::optional<Donut> donut = donut_round(map_, links_, pillar))
            for (const int sector : {pillar, donut->ring})
                set(pose, sector, Plane::floor, map_.sectors[donut->outside].heights.floor);
    }

    const Map& map_;
    const MapLinks& links_;
    const TextureHeight& height_of_;
};

} // namespace

int shortest_texture(const Map& map, const MapLinks& links, int sector, Plane plane,
                     const TextureHeight& height_of) {
    std::optional<int> shortest;
    for (const int line : links.lines_of(sector)) {
        if (!links.across(line, sector))
            continue;
        for (const int side : map.lines[line].sides) {
            const Part part = plane == Plane::floor ? Part::lower : Part::upper;
            if (const int height = height_of(map.sides[side][part].texture); height > 0)
                shortest = std::min(height, shortest.value_or(height));
        }
    }
    return shortest.value_or(0);
}

// Each step leads to the next through the first line that faces it.
std::vector<int> stair_steps(const Map& map, const MapLinks& links, int first, const Action& action,
                             const std::function<bool(int sector)>& is_busy) {
    const LumpName flat = map.sectors[first].floor_flat;
    std::vector<int> steps;
    std::set<int> taken;
    for (std::optional<int> step = first; step && !is_busy(*step);) {
        steps.push_back(*step);
        taken.insert(*step);
        const std::span<const int> lines = links.lines_of(*step);
        const auto onward = std::ranges::find_if(lines, [&](int line) {
            const std::optional<int> next = map.sector_beside(map.lines[line], 1);
            return next && !taken.contains(*next) && !is_busy(*next) &&
                   (action.stairs_cross_flats || map.sectors[*next].floor_flat == flat);
        });
        step = onward == lines.end() ? std::nullopt : map.sector_beside(map.lines[*onward], 1);
    }
    return steps;
}

std::optional<Donut> donut_round(const Map& map, const MapLinks& links, int pillar) {
    const std::span<const int> lines = links.lines_of(pillar);
    const std::optional<int> ring = lines.empty() ? std::nullopt : links.across(lines[0], pillar);
    if (!ring)
        return std::nullopt;
    for (const int line : links.lines_of(*ring))
        if (const auto outside = map.sector_beside(map.lines[line], 1);
            outside && *outside != pillar)
            return Donut{*ring, *outside};
    return std::nullopt;
}

std::vector<BossAction> boss_actions(const Map& map, LumpName name) {
    constexpr int keen = 72;
    constexpr int brain = 88;
    std::vector<BossAction> actions;
    for (const auto& [slot, action] : bosses_by_map)
        if (name == slot)
            actions.push_back(action);
    for (const BossAction& action : {BossAction{keen, opening_door, 666}, {brain, exit_switch}})
        if (std::ranges::count(map.things, action.type, &Thing::type) > 0)
            actions.push_back(action);
    return actions;
}

std::optional<Action> timed_door(const Sector& sector) {
    constexpr std::pair<int, int> by_sector_special[] = {{10, closing_door}, {14, opening_door}};
    for (const auto& [sector_special, special] : by_sector_special)
        if (sector.special == sector_special)
            return action_of(SpecialSet::doom, {special});
    return std::nullopt;
}

std::vector<Trigger> find_triggers(const Map& map, const MapLinks& links, bool with_boom) {
    std::vector<Trigger> triggers;
    std::map<std::pair<Special, std::optional<int>>, std::size_t> places;
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        if (line.special.number == 0 || !map.is_sound(line) ||
            (!with_boom && needs_boom(map.special_set, line.special.number)))
            continue;
        std::optional<Action> action = action_of(map.special_set, line.special);
        if (!action)
            continue;
        const auto behind = action->is_manual ? map.sector_beside(line, 1) : std::nullopt;
        const auto [place, is_new] = places.try_emplace({line.special, behind}, triggers.size());
        if (is_new) {
            const auto tagged =
                action->is_manual ? std::span<const int>() : links.tagged(action->tag);
            triggers.push_back({{}, std::move(*action), tagged, behind});
        }
        triggers[place->second].lines.push_back(index);
    }
    return triggers;
}

std::vector<Pose> find_poses(const Map& map, LumpName name, const MapLinks& links,
                             std::span<const Trigger> triggers, const TextureHeight& height_of) {
    PoseFinder finder(map, links, height_of);
    for (const Trigger& trigger : triggers)
        finder.add(trigger.action, trigger.sectors(), trigger.lines[0]);

    if (map.special_set != SpecialSet::heretic) {
        for (const BossAction& boss : boss_actions(map, name))
            if (const auto action = action_of(SpecialSet::doom, {boss.special}))
                finder.add(*action, links.tagged(boss.tag), std::nullopt);
    } else if (name.text().ends_with("M8")) {
        finder.add(*action_of(SpecialSet::doom, {floor_lowered_to_highest}),
                   links.tagged(heretic_boss_tag), std::nullopt);
    }
    if (map.special_set == SpecialSet::doom || map.special_set == SpecialSet::heretic)
        for (int sector = 0; sector < std::ssize(map.sectors); ++sector)
            if (const std::optional<Action> action = timed_door(map.sectors[sector]))
                finder.add(*action, {&sector, 1}, std::nullopt);
    return std::move(finder.poses);
}

} // namespace mw::doom
