#pragma once

#include "subject.hpp"

namespace mw::shots {

FindMaps find_wolf_maps;

} // namespace mw::shots
