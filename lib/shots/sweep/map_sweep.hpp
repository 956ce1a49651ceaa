#pragma once

#include "base/finding.hpp"
#include "shots/plan_picture.hpp"

namespace mw::shots {

// What looking all round from all over one map has found.
struct MapSweep {
    Findings findings;
    std::size_t views = 0;
    std::vector<MarkedPlan::Tint> heat; // How full the target's fullest table gets.
};

extern const Rule frame_limit_exceeded;
extern const Rule hall_of_mirrors_in_reach;

// Starts the message of a finding that has a view: "from (64, 0, 41) at angle 90, with sector 3
// moved".
std::string where_from(const Viewpoint& view);

// `culprits` are not empty, and the worst is first.
Finding smear_seen_from(const Origin& map, Viewpoint view, std::vector<Object> culprits,
                        double percent);

} // namespace mw::shots
