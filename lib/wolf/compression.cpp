#include "wolf/compression.hpp"

namespace mw::wolf {

Words expand_carmack(ByteReader in) {
    constexpr int near_copy = 0xA7;
    constexpr int far_copy = 0xA8;
    const std::size_t size = in.u16() / 2;
    Words out;
    out.reserve(size);
    while (out.size() < size) {
        const std::uint16_t word = in.u16();
        const int mark = word >> 8;
        const std::size_t count = word & 0xFF;
        if (mark != near_copy && mark != far_copy) {
            out.push_back(word);
        } else if (count == 0) {
            out.push_back(word | in.u8());
        } else {
            const std::size_t from = mark == near_copy ? out.size() - in.u8() : in.u16();
            if (from >= out.size())
                in.fail("a packed plane copies words that it has not yet given");
            // Word by word, since a copy may run on into its own output.
            for (std::size_t i = 0; i < count && out.size() < size; ++i)
                out.push_back(out[from + i]);
        }
    }
    return out;
}

Words expand_rlew(ByteReader in, std::uint16_t tag) {
    const std::size_t size = in.u16() / 2;
    Words out;
    out.reserve(size);
    while (out.size() < size) {
        if (const std::uint16_t word = in.u16(); word != tag) {
            out.push_back(word);
        } else {
            const std::size_t count = std::min<std::size_t>(in.u16(), size - out.size());
            out.insert(out.end(), count, in.u16());
        }
    }
    return out;
}

} // namespace mw::wolf
