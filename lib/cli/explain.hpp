#pragma once

#include "cli/option.hpp"
#include "report/report.hpp"

namespace mw::cli {

// Every program takes this, in place of all else.
inline constexpr Option explain_option{"--explain", "RULE",
                                       "Say what a rule means, or with `all` what every rule does"};

// One rule's text or, for "all", the whole reference as Markdown.
Report explain(std::string_view name);

} // namespace mw::cli
