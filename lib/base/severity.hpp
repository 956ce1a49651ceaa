#pragma once

#include "base/finding.hpp"

// For a fault whose weight depends on the case. Otherwise it is one severity lower.
namespace mw {

constexpr Severity error_if(bool grave) {
    return grave ? Severity::error : Severity::warning;
}

constexpr Severity warning_if(bool noticeable) {
    return noticeable ? Severity::warning : Severity::note;
}

} // namespace mw
