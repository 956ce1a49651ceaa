#include "engine/raster/owners.hpp"

namespace mw::raster {

Owners::Owners(int width, int height) : height_(height), pixels_(std::size_t(width) * height, -1) {}

void Owners::clear() {
    claims_.clear();
    watched_.clear();
    painter_.reset();
    std::ranges::fill(pixels_, -1);
}

void Owners::claim(const Region& region, Owner owner) {
    const int area = region.area();
    if (area == 0)
        return;
    paint_over(std::nullopt);
    if (is_exact())
        for (int x = region.x0; x < region.x1; ++x)
            std::fill_n(pixels_.begin() + x * height_ + region.top[x], region.height(x),
                        static_cast<int>(claims_.size()));
    claims_.push_back({owner, area});
}

void Owners::paint_over(std::optional<Owner> owner) {
    settle();
    painter_.reset();
    if (owner) {
        painter_ = static_cast<int>(claims_.size());
        claims_.push_back({*owner, 0});
    }
}

void Owners::watch(const Region& region, Pixels pixels, bool is_in_rows) {
    if (!painter_)
        return;
    claims_[*painter_].pixels += region.area();
    if (is_exact())
        for (int x = region.x0; x < region.x1; ++x)
            for (int y = region.top[x]; y < region.bottom[x]; ++y) {
                const std::uint8_t* pixel = is_in_rows ? pixels[y] + x : pixels[x] + y;
                watched_.push_back({pixel, x * height_ + y, *pixel});
            }
}

void Owners::settle() {
    for (const WatchedPixel& pixel : watched_)
        if (*pixel.now != pixel.before)
            pixels_[pixel.place] = *painter_;
    watched_.clear();
}

std::vector<Share> Owners::shares() const {
    std::vector<Share> pieces = claims_;
    if (is_exact()) {
        for (Share& piece : pieces)
            piece.pixels = 0;
        for (const int place : pixels_)
            if (place >= 0)
                ++pieces[place].pixels;
    }
    std::ranges::sort(pieces, {}, &Share::owner);
    std::vector<Share> shares;
    for (const Share& piece : pieces)
        if (!shares.empty() && shares.back().owner == piece.owner)
            shares.back().pixels += piece.pixels;
        else if (piece.pixels > 0)
            shares.push_back(piece);
    return shares;
}

} // namespace mw::raster
