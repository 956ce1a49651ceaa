#include "base/limits.hpp"

#include "base/byte_reader.hpp"

namespace mw {

std::size_t at_most(std::size_t limit, std::size_t count, std::string_view things,
                    const Origin& origin) {
    if (count > limit)
        fail(origin, "it has more than the limit of {} {}", limit, things);
    return count;
}

std::string_view bounded_text(const Blob& file) {
    at_most(max_text_bytes, file.text().size(), "bytes of text", file.origin());
    return file.text();
}

ByteView read_trailer(ByteReader& in) {
    at_most(max_trailer_bytes, in.remaining(), "bytes after its last field", in.origin());
    return in.rest();
}

} // namespace mw
