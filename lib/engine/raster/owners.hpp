#pragma once

#include "engine/raster/region.hpp"

#include <compare>
#include <optional>

namespace mw::raster {

// What a pixel shows.
struct Owner {
    enum Kind : std::uint8_t { upper, middle, lower, floor, ceiling, thing };

    Kind kind;
    int index; // Of the face of a wall, the sector or the thing, as its family numbers them.

    auto operator<=>(const Owner&) const = default;
};

struct Share {
    Owner owner;
    int pixels;
};

// Keeps account of what one view shows.
class Owners {
public:
    // Only adds up areas, so what has holes hides nothing. It needs no pixel to be painted.
    Owners() = default;
    // Knows the owner of each pixel.
    Owners(int width, int height);

    bool is_exact() const { return !pixels_.empty(); }
    void clear();

    // For what covers its whole region.
    void claim(const Region& region, Owner owner);
    // For what has holes: `owner` gets the pixels that change in the regions watched from now on.
    void paint_over(std::optional<Owner> owner);
    // `region` is about to be painted. `pixels` must stay as it is laid out until settle().
    void watch(const Region& region, Pixels pixels, bool is_in_rows);
    void settle();

    // Each owner once, in order.
    std::vector<Share> shares() const;

private:
    struct WatchedPixel {
        const std::uint8_t* now;
        int place;
        std::uint8_t before;
    };

    int height_ = 0;
    std::vector<Share> claims_;
    std::vector<int> pixels_; // Column by column, a place in `claims_` or -1.
    std::optional<int> painter_;
    std::vector<WatchedPixel> watched_;
};

} // namespace mw::raster
