#include "base/byte_writer.hpp"

namespace mw {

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
