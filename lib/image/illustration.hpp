#pragma once

#include "base/error.hpp"
#include "image/figure.hpp"
#include "image/plan.hpp"

namespace mw {

struct NamedPlan {
    Origin origin;
    Plan plan;
};

// What a page shows of a finding in a map.
struct Illustration {
    std::vector<Plan::Line> outline; // Of all its objects. A thing's has no length.
    std::optional<Figure> shot;
};

} // namespace mw
