#pragma once

#include "target/doom/rules.hpp"

namespace mw {

struct DoomPort {
    Target target;
    DoomRules rules;
};

// Those that --target takes.
std::span<const DoomPort* const> doom_ports();

// dsda-doom and Woof under COMPLVL's `vanilla`: its rules of play, without its limits.
extern const DoomPort complevel_vanilla_port;

} // namespace mw
