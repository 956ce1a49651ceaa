#include "base/byte_writer.hpp"

#include "base/system.hpp"

namespace mw {

void ByteWriter::reserve(std::size_t bytes) {
    bytes_.reserve(bytes);
    expect_to_fill({bytes_.data(), bytes_.capacity()});
}

void ByteWriter::append(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

void ByteWriter::name(std::string_view text, std::size_t width) {
    if (text.size() > width)
        fail("the name {} is longer than the {} characters that the format holds", text, width);
    append(text);
    bytes_.resize(size() + width - text.size());
}

} // namespace mw
