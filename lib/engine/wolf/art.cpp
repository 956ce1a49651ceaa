#include "engine/wolf/art.hpp"

namespace mw::wolf {
namespace {

constexpr int pages_a_wall_code_reaches = 256;
constexpr int sprites_an_object_code_reaches = 512;

std::optional<Sprite> sprite_if_sound(ByteView page) {
    try {
        return page.empty() ? std::nullopt : std::optional(read_sprite(page));
    } catch (const Error&) {
        return std::nullopt; // Reported if a view comes to show it.
    }
}

} // namespace

Art::Art(Vswap vswap) : vswap_(std::move(vswap)), padded_(pages_a_wall_code_reaches) {
    // Too high a wall code shows a sprite's bytes, and whatever lies after them.
    for (int page = 0; page < pages_a_wall_code_reaches; ++page) {
        if (const ByteView bytes = vswap_.page(page); !bytes.empty() && bytes.size() < wall_bytes) {
            padded_[page].assign(bytes.begin(), bytes.end());
            padded_[page].resize(wall_bytes);
        }
    }
    const int end =
        std::min(vswap_.first_sound(), vswap_.first_sprite() + sprites_an_object_code_reaches);
    for (int page = vswap_.first_sprite(); page < end; ++page)
        sprites_.push_back(sprite_if_sound(vswap_.page(page)));
}

ByteView Art::wall(int page) const {
    if (const ByteView bytes = vswap_.page(page); bytes.size() >= wall_bytes)
        return bytes;
    return page >= 0 && page < std::ssize(padded_) ? padded_[page] : ByteView();
}

const Sprite* Art::sprite(int page) const {
    const int index = page - vswap_.first_sprite();
    return index >= 0 && index < std::ssize(sprites_) && sprites_[index] ? &*sprites_[index]
                                                                         : nullptr;
}

ByteView stand_in_wall() {
    static const Bytes chequer = [] {
        constexpr int square = 8;
        constexpr std::uint8_t black_and_pink[] = {0, 13};
        Bytes texels;
        for (int x = 0; x < art_side; ++x)
            for (int y = 0; y < art_side; ++y)
                texels.push_back(black_and_pink[(x / square + y / square) % 2]);
        return texels;
    }();
    return chequer;
}

} // namespace mw::wolf
