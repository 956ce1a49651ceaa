#pragma once

#include "base/finding.hpp"
#include "target/doom/rules.hpp"

namespace mw::doom {

constexpr Severity severity_of(Quits quits) {
    return quits == Quits::always ? Severity::error : Severity::warning;
}

// For a message.
constexpr std::string_view who_quits(Quits quits, const Target& target) {
    return quits == Quits::in_woof ? "Woof" : target.title;
}

} // namespace mw::doom
