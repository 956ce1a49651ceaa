#pragma once

#include "image/illustration.hpp"
#include "report/report.hpp"

namespace mw::html {

// Each map's plan, with its findings marked on it and listed beside it. The worst maps come first.
// There is an illustration for each of the report's findings.
std::string plan_page(std::string_view title, const Report& report,
                      std::span<const NamedPlan> plans,
                      std::span<const Illustration> illustrations);

} // namespace mw::html
