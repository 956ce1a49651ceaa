#pragma once

#include "base/byte_writer.hpp"
#include "image/png.hpp"

#include <algorithm>

namespace mw::test {

struct ApngFrame {
    int x = 0;
    int y = 0;
    int tics = 0;
    int tics_per_second = 0;
    PngImage part;
};

// Takes an animated PNG apart, by wrapping each frame as a PNG of its own.
inline std::vector<ApngFrame> read_apng(ByteView file) {
    const auto number = [](ByteView bytes) {
        int value = 0;
        for (const std::uint8_t byte : bytes)
            value = value << 8 | byte;
        return value;
    };
    const auto add_chunk = [](ByteWriter& out, std::string_view name, ByteView contents) {
        const auto big_endian = [&](std::uint32_t value) {
            for (const int shift : {24, 16, 8, 0})
                out.u8(value >> shift);
        };
        big_endian(contents.size());
        out.append(name);
        out.append(contents);
        big_endian(crc32(contents, crc32(bytes_of(name))));
    };
    ByteReader in(file);
    const ByteView signature = in.take(8);
    Bytes header;
    ByteView colours;
    std::vector<ApngFrame> frames;
    while (!in.at_end()) {
        const int length = number(in.take(4));
        const std::string_view name = text_of(in.take(4));
        const ByteView body = in.take(length);
        in.skip(4);
        if (name == "IHDR") {
            header.assign(body.begin(), body.end());
        } else if (name == "PLTE") {
            colours = body;
        } else if (name == "fcTL") {
            std::copy_n(&body[4], 8, header.begin());
            frames.push_back({number(body.subspan(12, 4)), number(body.subspan(16, 4)),
                              number(body.subspan(20, 2)), number(body.subspan(22, 2))});
        } else if (name == "IDAT" || name == "fdAT") {
            ByteWriter still;
            still.append(signature);
            add_chunk(still, "IHDR", header);
            add_chunk(still, "PLTE", colours);
            add_chunk(still, "IDAT", body.subspan(name == "fdAT" ? 4 : 0));
            add_chunk(still, "IEND", {});
            frames.at(frames.size() - 1).part = read_png(still.finish());
        }
    }
    return frames;
}

} // namespace mw::test
