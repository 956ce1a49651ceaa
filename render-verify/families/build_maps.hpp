#pragma once

#include "subject.hpp"

namespace mw::shots {

FindMaps find_build_maps;

} // namespace mw::shots
