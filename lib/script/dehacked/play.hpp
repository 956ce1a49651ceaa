#pragma once

#include "script/dehacked/patched.hpp"

namespace mw::script::dehacked {

// Whether the patches could open a way through a map, or shut one, that its things' sizes and flags
// do not show: they change who has a boss's or Keen's death, work lines, hand out keys, make a
// solid thing go away, or change the player.
bool changes_play(const Patched& patched);

} // namespace mw::script::dehacked
