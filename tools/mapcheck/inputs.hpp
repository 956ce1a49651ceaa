#pragma once

#include "family.hpp"

namespace mw::mapcheck {

// Opens `paths` into the request's inputs, and finds every family's maps in them.
std::vector<MapJob> find_maps(std::span<const Path> paths, Request& request, Findings& findings);

} // namespace mw::mapcheck
