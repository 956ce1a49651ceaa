#pragma once

#include "subject.hpp"

namespace mw::shots {

// The maps that INPUT and --map ask for, from whichever family they are of. Throws if there are
// none.
Collection find_maps(const cli::Arguments& arguments);

// Ignores letter case, an extension, and folders that `name` leaves out.
bool is_named(const MapSource& map, std::string_view name);

} // namespace mw::shots
