#include "doom/movers.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// The moves that no line sets off do as these specials do.
constexpr int opening_door = 2;
constexpr int closing_door = 3;
constexpr int lowering_floor = 23;
constexpr int floor_raised_by_texture = 30;
constexpr int floor_lowered_to_highest = 19;

constexpr int heretic_boss_tag = 666;

struct BossMove {
    const char* map;
    int tag;
    int special;
};
constexpr BossMove boss_moves[] = {{"E1M8", 666, lowering_floor},
                                   {"E4M8", 666, lowering_floor},
                                   {"E4M6", 666, opening_door},
                                   {"MAP07", 666, lowering_floor},
                                   {"MAP07", 667, floor_raised_by_texture}};

// By sector special.
constexpr std::pair<int, int> timed_doors[] = {{10, closing_door}, {14, opening_door}};

class Poser {
public:
    Poser(const Map& map, const MapLinks& links, const TextureHeight& height_of)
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
            return own +
                   (move.goal == Goal::texture_up ? 1 : -1) * shortest_texture(sector, move.plane);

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

    int shortest_texture(int sector, Plane plane) const {
        std::optional<int> shortest;
        for (const int line : links_.lines_of(sector)) {
            if (!links_.across(line, sector))
                continue;
            for (const int side : map_.lines[line].sides) {
                const Part part = plane == Plane::floor ? Part::lower : Part::upper;
                if (const int height = height_of_(map_.sides[side][part].texture); height > 0)
                    shortest = std::min(height, shortest.value_or(height));
            }
        }
        return shortest.value_or(0);
    }

    // Each step leads to the next through the first line that faces it.
    void build_stairs(int sector, const Action& action, Pose& pose) const {
        const LumpName flat = map_.sectors[sector].floor_flat;
        int height = map_.sectors[sector].heights.floor;
        for (std::optional<int> step = sector; step && !pose.moved.contains(*step);) {
            set(pose, *step, Plane::floor, height += action.moves[0].offset);
            const std::span<const int> lines = links_.lines_of(*step);
            const auto onward = std::ranges::find_if(lines, [&](int line) {
                const std::optional<int> next = map_.sector_beside(map_.lines[line], 1);
                return next && !pose.moved.contains(*next) &&
                       (action.stairs_cross_flats || map_.sectors[*next].floor_flat == flat);
            });
            step =
                onward == lines.end() ? std::nullopt : map_.sector_beside(map_.lines[*onward], 1);
        }
    }

    // The pillar and the ring around it both come to the floor outside the ring.
    void level_donut(int pillar, Pose& pose) const {
        const std::span<const int> lines = links_.lines_of(pillar);
        const std::optional<int> ring =
            lines.empty() ? std::nullopt : links_.across(lines[0], pillar);
        if (!ring)
            return;
        for (const int line : links_.lines_of(*ring))
            if (const auto outside = map_.sector_beside(map_.lines[line], 1);
                outside && *outside != pillar) {
                for (const int sector : {pillar, *ring})
                    set(pose, sector, Plane::floor, map_.sectors[*outside].heights.floor);
                return;
            }
    }

    const Map& map_;
    const MapLinks& links_;
    const TextureHeight& height_of_;
};

} // namespace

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
    Poser poser(map, links, height_of);
    for (const Trigger& trigger : triggers)
        poser.add(trigger.action, trigger.sectors(), trigger.lines[0]);

    const auto add_unprompted = [&](int special, std::span<const int> sectors) {
        poser.add(*action_of(SpecialSet::doom, {special}), sectors, std::nullopt);
    };
    for (const BossMove& move : boss_moves)
        if (name == move.map && map.special_set != SpecialSet::heretic)
            add_unprompted(move.special, links.tagged(move.tag));
    if (map.special_set == SpecialSet::heretic && name.text().ends_with("M8"))
        add_unprompted(floor_lowered_to_highest, links.tagged(heretic_boss_tag));
    if (map.special_set == SpecialSet::doom || map.special_set == SpecialSet::heretic)
        for (int sector = 0; sector < std::ssize(map.sectors); ++sector)
            for (const auto& [sector_special, special] : timed_doors)
                if (map.sectors[sector].special == sector_special)
                    add_unprompted(special, {&sector, 1});
    return std::move(poser.poses);
}

} // namespace mw::doom
