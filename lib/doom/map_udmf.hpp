#pragma once

#include "doom/map.hpp"

namespace mw::doom {

// Throws if the syntax is broken. Numbers are held within a range that no engine's maps leave.
Map read_udmf_map(const Blob& textmap);

} // namespace mw::doom
