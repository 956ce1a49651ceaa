#pragma once

#include "inputs.hpp"

namespace mw::wadtex {

// A texture or a flat, for commands that only look at them. It borrows, and may be neither.
struct Look {
    const Texture* texture = nullptr;
    const Lump* flat = nullptr;

    static Look of(const TextureSet& set, Surface surface, LumpName name);

    explicit operator bool() const { return texture != nullptr || flat != nullptr; }
    // No pixels if it cannot be read.
    Picture picture(const Painter& painter) const;
    bool matches(const Look& other, const Painter& painter) const;
};

// A heading and, side by side under it, each look that there is with its caption.
std::string side_by_side(Surface surface, LumpName name,
                         const std::vector<std::pair<Look, std::string>>& looks,
                         const Painter& painter);

} // namespace mw::wadtex
