#include "image/png_encoder.hpp"

namespace mw {
namespace {

Bytes finish_png(PngEncoder& out, std::optional<GrabOffset> offset, ByteView packed) {
    if (offset) {
        std::array<std::uint8_t, 8> grab{};
        png_save_int_32(grab.data(), offset->x);
        png_save_int_32(grab.data() + 4, offset->y);
        out.chunk("grAb", grab);
    }
    out.chunk("IDAT", packed);
    return out.finish();
}

} // namespace

Bytes write_png(const IndexedImage& image, const Palette& palette, const PngExtras& extras) {
    PngEncoder out;
    out.start_paletted(image.width, image.height, palette, extras.transparent_index);
    return finish_png(out, extras.grab,
                      extras.rows_repeat ? pack_repeating_rows(image)
                                         : pack_rows(image.pixels, image.width));
}

Bytes write_png(std::span<const Rgba> colours, int width, std::optional<GrabOffset> grab) {
    PngEncoder out;
    out.start_true_colour(width, static_cast<int>(colours.size() / width));
    const ByteView rows(reinterpret_cast<const std::uint8_t*>(colours.data()),
                        colours.size_bytes());
    return finish_png(out, grab, pack_rows(rows, width * sizeof(Rgba)));
}

} // namespace mw
