#pragma once

#include "play/doom/linked_map.hpp"

#include <set>

namespace mw::doom {

// How far each sector's planes go, and so where a player may walk, with every mover at work but
// for some poses. It errs on the side of the player.
class MoverRanges {
public:
    struct Range {
        Heights widest;
        int highest_floor;
        bool moves = false;
        bool is_held = false; // By leaving out a pose.
    };

    // `left_out` is sorted. No player walks over a line that would set one of them off.
    explicit MoverRanges(const LinkedMap& linked, std::span<const Pose* const> left_out = {});

    const Range& operator[](int sector) const { return ranges_[sector]; }
    bool may_cross(int line) const;
    bool is_walked(Face face) const { return walked_[linked_.reach.areas().area_of(face)]; }
    // What it took to make, in lines and sectors looked at.
    std::int64_t effort() const { return effort_; }

private:
    void add_poses(std::span<const Pose* const> left_out);
    void add_what_zdoom_may_change();
    void bar_lines_that_set_off(std::span<const Pose* const> poses);

    const LinkedMap& linked_;
    std::vector<Range> ranges_; // By sector.
    std::set<int> barred_lines_;
    std::vector<bool> walked_; // By area.
    std::int64_t effort_ = 0;
};

} // namespace mw::doom
