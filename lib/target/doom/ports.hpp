#pragma once

#include "target/doom/rules.hpp"

namespace mw {

struct DoomPort {
    Target target;
    DoomRules rules;
};

std::span<const DoomPort* const> doom_ports();

} // namespace mw
