#pragma once

#include "support/expect.hpp"

namespace mw::test {

// A file that is only in memory.
inline Blob text_file(std::string_view name, std::string_view text) {
    return {{std::string(name)}, copy_of(bytes_of(text))};
}

} // namespace mw::test
