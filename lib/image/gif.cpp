#include "image/image_file.hpp"

#include <algorithm>

// GIF: six bytes of magic, a size, flags, two more bytes and perhaps a palette. Then blocks: '!'
// starts an extension and ',' a frame, which has a place, a size, flags, perhaps a palette of its
// own, and LZW codes. Both end in chunks of up to 255 bytes, each led by its length.
namespace mw {
namespace {

std::vector<Rgba> read_gif_palette(ByteReader& in, int flags) {
    std::vector<Rgba> palette((flags & 0x80) != 0 ? 2 << (flags & 7) : 0);
    for (Rgba& colour : palette)
        in.read_into(std::tie(colour.rgb.r, colour.rgb.g, colour.rgb.b));
    return palette;
}

Bytes read_gif_chunks(ByteReader& in) {
    Bytes bytes;
    while (const std::size_t length = in.u8()) {
        const ByteView chunk = in.take(length);
        bytes.insert(bytes.end(), chunk.begin(), chunk.end());
    }
    return bytes;
}

// Each new code stands for the previous code's output and the byte after it. Those have been
// written already, so a code is just a place in the output and a length.
Bytes unpack_lzw(ByteReader& in, std::size_t count) {
    constexpr int widest_code = 12;
    const int index_bits = in.u8();
    if (index_bits < 1 || index_bits > 8)
        in.fail("damaged GIF: its pixels claim {} bits", index_bits);
    const std::size_t clear = std::size_t{1} << index_bits;
    const std::size_t first_run = clear + 2;
    const Bytes codes = read_gif_chunks(in);

    Bytes out;
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    std::uint32_t held = 0;
    int held_bits = 0;
    for (auto next = codes.begin(); out.size() < count;) {
        const int width = std::clamp<int>(std::bit_width(first_run + runs.size() - 1),
                                          index_bits + 1, widest_code);
        for (; held_bits < width && next != codes.end(); held_bits += 8)
            held |= std::uint32_t{*next++} << held_bits;
        const std::size_t code = held & ((1U << width) - 1);
        if (held_bits < width || code == clear + 1 || code >= first_run + runs.size())
            in.fail("damaged GIF: its pixels end early");
        held >>= width;
        held_bits -= width;
        if (code == clear) {
            runs.clear();
            continue;
        }
        const std::size_t start = out.size();
        if (code < clear)
            out.push_back(code);
        else
            for (auto [from, length] = runs[code - first_run]; length > 0; --length)
                out.push_back(out[from++]);
        if (first_run + runs.size() < 1 << widest_code)
            runs.emplace_back(start, out.size() - start + 1);
    }
    out.resize(count);
    return out;
}

Bytes without_interlacing(const Bytes& stored, int width, int height) {
    Bytes rows(stored.size());
    auto from = stored.begin();
    for (const auto& [first, step] : {std::pair(0, 8), {4, 8}, {2, 4}, {1, 2}})
        for (int y = first; y < height; y += step, from += width)
            std::copy_n(from, width, &rows[std::size_t(y) * width]);
    return rows;
}

} // namespace

PngImage read_gif(ByteReader in) {
    if (!in.accept("GIF87a") && !in.accept("GIF89a"))
        in.fail("not a GIF");
    in.skip(4);
    const int screen_flags = in.u8();
    in.skip(2);
    std::vector<Rgba> palette = read_gif_palette(in, screen_flags);

    constexpr int frame_control = 0xF9;
    std::optional<std::size_t> transparent;
    while (in.accept("!")) {
        const int kind = in.u8();
        if (const Bytes data = read_gif_chunks(in);
            kind == frame_control && data.size() >= 4 && (data[0] & 1) != 0)
            transparent = data[3];
    }
    if (!in.accept(","))
        in.fail("damaged GIF: it has no frame");
    in.skip(4);
    const int width = in.u16();
    PngImage image = sized_image(in, width, in.u16());
    const int flags = in.u8();
    image.palette = read_gif_palette(in, flags);
    if (image.palette.empty())
        image.palette = std::move(palette);
    if (image.palette.empty())
        in.fail("damaged GIF: it has no palette");
    if (transparent && *transparent < image.palette.size())
        image.palette[*transparent].alpha = 0;
    image.indices = unpack_lzw(in, std::size_t(width) * image.height);
    if ((flags & 0x40) != 0)
        image.indices = without_interlacing(image.indices, width, image.height);
    return image;
}

} // namespace mw
