#pragma once

#include "game/doom/mod.hpp"

namespace mw::doom {

// The sprites that a player can come to see in a mod's own maps: those of the things that are
// placed there, of all that no map places, such as missiles, and of the weapons. Nothing if that
// cannot be told.
std::optional<NameSet> shown_sprites(const Mod& mod);

} // namespace mw::doom
