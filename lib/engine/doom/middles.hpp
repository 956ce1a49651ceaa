#pragma once

#include "engine/doom/walls.hpp"

namespace mw::doom {

// The middle textures of a view. Each column is drawn once: early, if a sprite stands before it.
class Middles {
public:
    explicit Middles(const Canvas& canvas) : canvas_(canvas) {}

    void draw(const DrawnSeg& drawn, Columns columns);

private:
    void paint(const DrawnSeg& drawn, const Region& open);
    std::vector<int> medusa_cover(LumpName name) const;

    const Canvas& canvas_;
    std::unordered_map<const DrawnSeg*, Row*> tops_; // Lowered to the bottom once drawn.
};

} // namespace mw::doom
