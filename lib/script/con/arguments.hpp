#pragma once

#include "script/con/constants.hpp"

namespace mw::script::con {

// Reads the arguments that `shape` describes, emits them if `is_code`, and returns the last
// constant among them.
Constant read_arguments(Reader& reader, std::string_view shape, bool is_code = true);

} // namespace mw::script::con
