#pragma once

#include "image/plan.hpp"
#include "report/report.hpp"

namespace mw::html {

struct NamedPlan {
    Origin origin;
    Plan plan;
};

// Each map's plan, with its findings marked on it and listed beside it. The worst maps come first.
std::string plan_page(std::string_view title, const Report& report,
                      std::span<const NamedPlan> plans);

} // namespace mw::html
