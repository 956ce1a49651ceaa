#include "archive/entry.hpp"

#include "base/byte_reader.hpp"

namespace mw {

void check_extent(const Entry& entry, const ByteReader& archive) {
    if (entry.offset + entry.size > archive.size())
        archive.fail("cut off: {} should end at byte {} but the archive has {}", entry.name,
                     entry.offset + entry.size, archive.size());
}

} // namespace mw
