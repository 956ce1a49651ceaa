#pragma once

#include "engine/raster/draw_style.hpp"
#include "engine/raster/screen_line.hpp"
#include "game/buildeng/assets.hpp"

#include <mutex>

namespace mw::build {

// The rows of one pal, from bright to dark.
struct ShadeTable {
    std::vector<Remap> solid;
    std::vector<raster::MaskedShade> masked;
};

// A game's shade tables, each made when a view first needs it. Safe to share between threads.
class Shading {
public:
    explicit Shading(const Assets& assets) : assets_(assets) {}

    // A pal that the game does not define is pal 0.
    const ShadeTable& table(std::uint8_t pal) const;
    // The table that `mix` needs, or null. A table that the game does not define is table 0.
    const Remap* blend_for(raster::BlendMode mix, int number = 0) const;

private:
    const Assets& assets_;
    mutable std::array<std::once_flag, 256> made_;
    mutable std::array<ShadeTable, 256> tables_;
    mutable std::once_flag blend_made_;
    mutable std::vector<Remap> derived_blend_;
};

// How one surface is lit: its own shade, plus a row for each so many units of depth.
struct Light {
    const ShadeTable* table;
    int shade;
    double fade; // Rows for each unit of depth.
    raster::BlendMode mix;
    const Remap* blend;
    int darkest = static_cast<int>(table->solid.size()) - 1;
    int row_at(double depth) const {
        return std::clamp(shade + raster::floor_to_int(fade * depth), 0, darkest);
    }
    raster::DrawStyle style(int row) const {
        if (mix == raster::BlendMode::solid)
            return {&table->solid[row]};
        return {&table->masked[row].shade, mix, table->masked[row].hole, blend};
    }
    raster::DrawStyle style_at(double depth) const { return style(row_at(depth)); }
};

// For masked walls, masked planes and sprites.
constexpr raster::BlendMode see_through_mix(bool translucent, bool reversed) {
    if (!translucent)
        return raster::BlendMode::masked;
    return reversed ? raster::BlendMode::blended_in_reverse : raster::BlendMode::blended;
}

} // namespace mw::build
