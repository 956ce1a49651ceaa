#pragma once

#include "cli/command.hpp"
#include "cli/mod_options.hpp"

// `art export` and `art build` for Wolfenstein's walls. docs/wolfenstein.md has the folder's
// layout.
namespace mw::grptool {

// Whether `input` is, or holds, a VSWAP and no Build art.
bool holds_vswap(const Archive& input);
Report export_vswap(const Archive& input, const Path& folder, const cli::Arguments& arguments);

// Whether the PNGs of `source` are walls: it or the base has a VSWAP to lay them over.
bool builds_vswap(const Archive& source, const cli::Arguments& arguments);
Report build_vswap(const Archive& source, const Path& folder, const cli::Arguments& arguments);

} // namespace mw::grptool
