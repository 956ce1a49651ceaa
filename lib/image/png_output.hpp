#pragma once

#include "base/outputs.hpp"

namespace mw {

// The Loss for a picture that a command draws, such as a shot or a sheet: nothing, if the old file
// is a PNG as write_png() or AnimatedPng makes them. Paint programs save other chunks and colours.
std::string loss_of_png(const Path& old);

} // namespace mw
