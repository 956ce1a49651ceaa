#include "image/png_output.hpp"

#include "base/byte_reader.hpp"

#include <algorithm>

namespace mw {

std::string loss_of_png(const Path& old) {
    constexpr std::string_view own_chunks[] = {"IHDR", "PLTE", "IDAT", "IEND",
                                               "acTL", "fcTL", "fdAT"};
    constexpr std::string_view eight_bit_indexed = "\x08\x03";
    const Blob file = read_file(old);
    ByteReader in(file);
    if (!in.accept("\x89PNG\r\n\x1A\n"))
        return "it is not a PNG";
    while (!in.at_end()) {
        const std::uint32_t length = __builtin_bswap32(in.u32());
        const std::string name = in.name(4);
        const std::string_view data = text_of(in.take(length));
        if (std::ranges::count(own_chunks, name) == 0 ||
            (name == "IHDR" && (length < 10 || data.substr(8, 2) != eight_bit_indexed)))
            return "it is a picture that this command did not draw";
        in.skip(4);
    }
    return {};
}

} // namespace mw
