#pragma once

#include "base/finding.hpp"

// One mistake is told once, however many findings it causes.
namespace mw {

// The first finding of each cause takes in the others: they become its `alike`, their objects join
// its own, and its message ends by saying where they are.
Findings merge_by_cause(Findings findings);
// How many findings that would leave.
std::size_t count_causes(std::span<const Finding> findings);

} // namespace mw
