#pragma once

#include "subject.hpp"

namespace mw::shots {

FindMaps find_doom_maps;

} // namespace mw::shots
