#pragma once

#include "engine/wolf/view.hpp"
#include "shots/renderer.hpp"

#include <memory>

namespace mw::shots {

inline constexpr FrameSize wolf_frame_size{640, 400};

// What the maps of one set are drawn with. A plan needs neither art nor palette, so their absence
// is an error only once they are asked for.
struct WolfAssets {
    WolfEngine engine;
    std::optional<wolf::Art> art;
    std::optional<Palette> palette;
};

// `slot` is the map's place in its set, counted from 0. The assets outlive the renderer.
std::unique_ptr<MapRenderer> wolf_renderer(const WolfAssets& assets, wolf::Map map, int slot,
                                           const Origin& origin, bool with_sprites,
                                           Findings& findings);

} // namespace mw::shots
