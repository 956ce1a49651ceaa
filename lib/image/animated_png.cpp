#include "image/animated_png.hpp"

#include "image/png_encoder.hpp"

#include <algorithm>

namespace mw {
namespace {

// The smallest box that holds every differing pixel, or the first pixel if there is none.
Box changed_box(const IndexedImage& before, const IndexedImage& after) {
    int left = after.width;
    int right = 0;
    int top = after.height;
    int bottom = 0;
    for (int y = 0; y < after.height; ++y) {
        const auto old_row = ByteView(before.pixels).subspan(y * after.width, after.width);
        const auto row = ByteView(after.pixels).subspan(y * after.width, after.width);
        if (text_of(old_row) == text_of(row))
            continue;
        top = std::min(top, y);
        bottom = y + 1;
        left = std::mismatch(row.begin(), row.begin() + left, old_row.begin()).first - row.begin();
        right =
            row.rend() - std::mismatch(row.rbegin(), row.rend() - right, old_row.rbegin()).first;
    }
    return top < bottom ? Box{left, top, right - left, bottom - top} : Box{0, 0, 1, 1};
}

IndexedImage cut_out(const IndexedImage& image, Box box) {
    IndexedImage part(box.width, box.height);
    for (int y = 0; y < box.height; ++y)
        std::copy_n(&image.pixels[(box.y + y) * image.width + box.x], box.width, &part.at(0, y));
    return part;
}

template <typename... Numbers>
Bytes big_endian(Numbers... numbers) {
    Bytes bytes;
    const auto add = [&](auto number) {
        for (int byte = sizeof number - 1; byte >= 0; --byte)
            bytes.push_back(number >> 8 * byte);
    };
    (add(numbers), ...);
    return bytes;
}

} // namespace

void AnimatedPng::add(IndexedImage image) {
    if (image == shown_ && frames_.back().tics < UINT16_MAX) {
        ++frames_.back().tics;
        return;
    }
    const Box box =
        frames_.empty() ? Box{0, 0, image.width, image.height} : changed_box(shown_, image);
    frames_.push_back({box, pack_repeating_rows(cut_out(image, box))});
    shown_ = std::move(image);
}

Bytes AnimatedPng::finish() const {
    constexpr std::uint32_t loop_forever = 0;
    constexpr std::uint8_t keep_after_showing = 0;
    constexpr std::uint8_t replace_pixels = 0;
    PngEncoder out;
    out.start_paletted(shown_.width, shown_.height, palette_);
    out.chunk("acTL", big_endian(static_cast<std::uint32_t>(frames_.size()), loop_forever));
    std::uint32_t sequence = 0;
    for (const Change& frame : frames_) {
        out.chunk("fcTL",
                  big_endian(sequence++, frame.box.width, frame.box.height, frame.box.x,
                             frame.box.y, frame.tics, rate_, keep_after_showing, replace_pixels));
        if (&frame == &frames_.front()) {
            out.chunk("IDAT", frame.packed);
        } else {
            Bytes data = big_endian(sequence++);
            data.insert(data.end(), frame.packed.begin(), frame.packed.end());
            out.chunk("fdAT", data);
        }
    }
    return out.finish();
}

} // namespace mw
