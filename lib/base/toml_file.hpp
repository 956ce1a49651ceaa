#pragma once

#include "base/bytes.hpp"

#include <toml++/toml.h>

// TOML that a person types. toml++ is slow to compile, so only source files include this.
namespace mw {

// Throws if it is malformed or, less `exempt_bytes`, longer than max_text_bytes.
toml::table parse_toml(const Blob& file, std::size_t exempt_bytes = 0);

// Throws an Error that names the file and the line.
[[noreturn]] void fail_at(const toml::source_region& where, std::string_view cause);

} // namespace mw
