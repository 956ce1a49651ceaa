#pragma once

#include "target/doom/rules.hpp"

// Which standard each number in a map of Doom's format came with.
namespace mw::doom {

// "mbf21", as --target and COMPLVL have it.
std::string_view name_of(DoomStandard standard);

// Each gives vanilla for a number that means nothing in any.
DoomStandard standard_of_line_special(int special);
DoomStandard standard_of_line_flags(int flags);
DoomStandard standard_of_sector_special(int special);
DoomStandard standard_of_thing(int type);

// Whether the line's texture fields name music or colour maps to ID24's ports.
bool names_id24_lumps(int special);

} // namespace mw::doom
