#pragma once

#include "family.hpp"

namespace mw::mapcheck {

struct NamedPlan {
    Origin origin;
    Plan plan;
};

// The page of --report: each map's plan, with its findings marked on it and listed beside it.
std::string plan_page(const Report& report, std::span<const NamedPlan> plans);

} // namespace mw::mapcheck
