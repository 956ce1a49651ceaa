#pragma once

#include "game/doomsday.hpp"
#include "languages.hpp"

namespace mw::conc {

inline constexpr cli::Option game_option{
    "--game", "ID", "The Doomsday game that DED files are for, such as doom2 or heretic"};

Reading read_ded_root(Root root);

// Nothing if Doomsday would load no definitions from it.
std::optional<Reading> read_ded_add_on(const Archive& add_on, const cli::Arguments& arguments);

} // namespace mw::conc
