#pragma once

#include "base/finding.hpp"
#include "shots/plan_picture.hpp"

#include <algorithm>

namespace mw::shots {

// What looking all round from all over one map has found.
struct MapSweep {
    Findings findings;
    std::size_t views = 0;
    std::vector<MarkedPlan::Tint> heat; // How full the target's fullest table gets.
};

// Bounds the time of a sweep. A view costs at most one look at each wall.
class SweepBudget {
public:
    explicit SweepBudget(std::size_t walls)
        : views_left_(most_wall_visits / std::max<std::size_t>(walls, 1)) {}

    // If there are more views than can be afforded, leaves an even share of them.
    template <typename View>
    void ration(std::vector<View>& views) {
        const std::size_t kept = std::min(views.size(), views_left_);
        for (std::size_t place = 1; kept < views.size() && place < kept; ++place)
            views[place] = views[place * views.size() / kept];
        left_out_ += views.size() - kept;
        views_left_ -= kept;
        views.resize(kept);
    }

    // Says so, if any were left out.
    void report(const Origin& map, Findings& findings) const;

private:
    static constexpr std::size_t most_wall_visits = 10'000'000'000;

    std::size_t views_left_;
    std::size_t left_out_ = 0;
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
