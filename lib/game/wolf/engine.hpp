#pragma once

#include "game/mod_options.hpp"
#include "target/wolf/engine.hpp"

namespace mw::wolf {

// The target's engine, with what the options say that the mod changed in it.
WolfEngine engine_for(const Target& target, const ModOptions& options);

} // namespace mw::wolf
