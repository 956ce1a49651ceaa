#pragma once

#include "script/ded/definitions.hpp"

namespace mw::script::ded {

// Adds a file, and those that it includes, to `definitions`. SkipIf and IncludeIf see the game ID
// `game` and no command-line option.
void read_ded(Sources& sources, FileId root, std::string_view game, Definitions& definitions);

} // namespace mw::script::ded
