#pragma once

#include "cli/mod_options.hpp"

namespace mw::conc {

inline constexpr cli::Option files_option{"--files", "",
                                          "Also look for the levels, music and sounds a CON names"};

} // namespace mw::conc
