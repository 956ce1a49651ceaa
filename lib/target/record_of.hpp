#pragma once

#include "base/error.hpp"
#include "target/target.hpp"

namespace mw {

// The record of `target` among those of one family. Throws if it is of another.
template <typename Record>
const Record& record_of(const Target& target, std::span<const Record* const> records,
                        std::string_view maps) {
    for (const Record* record : records)
        if (record->target.port == target.port)
            return *record;
    fail("{} is no target for {}", target.title, maps);
}

} // namespace mw
