#pragma once

#include "target/doom/things.hpp"

namespace mw::doom {

ThingKinds heretic_things();

} // namespace mw::doom
