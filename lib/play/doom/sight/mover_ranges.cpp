#include "play/doom/sight/mover_ranges.hpp"

#include "play/doom/sight/slopes.hpp"
#include "target/doom/activation.hpp"
#include "target/doom/things.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

void widen(MoverRanges::Range& range, Heights heights) {
    range.widest = {std::min(range.widest.floor, heights.floor),
                    std::max(range.widest.ceiling, heights.ceiling)};
    range.highest_floor = std::max(range.highest_floor, heights.floor);
}

} // namespace

MoverRanges::MoverRanges(const LinkedMap& linked, std::span<const Pose* const> left_out)
    : linked_(linked) {
    for (const Sector& sector : linked.map.sectors)
        ranges_.push_back({sector.heights, sector.heights.floor});
    for (const Trigger& trigger : linked.triggers) {
        effort_ += 1 + std::ssize(trigger.sectors());
        for (const int sector : trigger.sectors())
            ranges_[sector].moves |= !trigger.action.moves.empty();
    }
    add_poses(left_out);
    if (linked.map.special_set == SpecialSet::hexen)
        add_what_zdoom_may_change();
    else
        bar_lines_that_set_off(left_out);
    walked_ = linked.reach.reached([&](int line) { return may_cross(line); });
}

void MoverRanges::add_poses(std::span<const Pose* const> left_out) {
    for (const Pose& pose : linked_.poses) {
        effort_ += std::ssize(pose.moved);
        const bool is_left_out = std::ranges::binary_search(left_out, &pose);
        for (const auto& [sector, heights] : pose.moved) {
            Range& range = ranges_[sector];
            range.moves = true;
            range.is_held |= is_left_out;
            if (!is_left_out)
                widen(range, heights);
        }
    }
}

// A script may move any tagged sector, and a 3D floor may carry a player at any height in it.
// Those, and slopes, are taken to go as far as their neighbours do.
void MoverRanges::add_what_zdoom_may_change() {
    const Map& map = linked_.map;
    const std::set<std::pair<int, Plane>> sloped = sloped_planes(linked_);
    effort_ += std::ssize(map.lines);
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        const bool is_tagged = !map.sectors[sector].tags.empty();
        if (!is_tagged && !sloped.contains({sector, Plane::floor}) &&
            !sloped.contains({sector, Plane::ceiling}))
            continue;
        Range& range = ranges_[sector];
        range.moves = true;
        for (const int line : linked_.links.lines_of(sector))
            if (const std::optional<int> other = linked_.links.across(line, sector))
                widen(range, map.sectors[*other].heights);
        if (is_tagged)
            range.highest_floor =
                std::max(range.highest_floor, range.widest.ceiling - player::height);
    }
}

void MoverRanges::bar_lines_that_set_off(std::span<const Pose* const> poses) {
    std::set<int> first_lines;
    for (const Pose* pose : poses)
        if (pose->line)
            first_lines.insert(*pose->line);
    for (const Trigger& trigger : linked_.triggers) {
        if (!first_lines.contains(trigger.lines[0]))
            continue;
        const auto activation = activation_of(linked_.map.lines[trigger.lines[0]].special.number);
        if (activation && activation->way == Activation::walk && activation->by_players)
            barred_lines_.insert(trigger.lines.begin(), trigger.lines.end());
    }
}

bool MoverRanges::may_cross(int line) const {
    const Map& map = linked_.map;
    const Linedef& crossed = map.lines[line];
    const std::optional<int> back = map.sector_beside(crossed, 1);
    // Glass breaks, and scripts unblock lines.
    const bool may_give_way = map.special_set == SpecialSet::hexen && crossed.special != Special();
    if (!back || (crossed.has(Linedef::impassable) && !may_give_way) ||
        barred_lines_.contains(line))
        return false;
    const Range& a = ranges_[*map.sector_beside(crossed, 0)];
    const Range& b = ranges_[*back];
    // A mover may go further after another than it does alone, so it is taken to give way.
    return ((a.moves || b.moves) && !a.is_held && !b.is_held) ||
           a.widest.shared_with(b.widest).size() >= player::height;
}

} // namespace mw::doom
