#pragma once

#include "game/open_mods.hpp"

namespace mw {

// What the loader made of an input, to tell a user who has not said.
struct ModDescription {
    std::vector<std::string> games;
    std::vector<std::string> root_scripts;
    // The one that all its mods have, unless naming it would change how they are checked.
    const Target* target = nullptr;
};

ModDescription describe_mods(const OpenInputs& inputs);

} // namespace mw
