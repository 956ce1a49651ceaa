#include "base/cut_short.hpp"

#include <utility>

namespace mw {

const Rule check_cut_short{
    "check-cut-short", Severity::warning,
    "A check met one of its own limits, and left something out.",
    "The file may have faults that were not reported. The message says what was left out, and the "
    "manual's page of limits gives the bounds."};

Finding cut_short(Origin origin, std::string_view limit, std::string message) {
    return {&check_cut_short, std::move(origin), std::move(message), {object("limit", limit)}};
}

} // namespace mw
