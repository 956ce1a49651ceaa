#pragma once

#include "engine/buildeng/view.hpp"
#include "shots/renderer.hpp"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace mw::shots {

inline constexpr FrameSize build_frame_size{640, 480};

// Makes renderers of the levels that share one set of assets, and outlives them. Safe to share
// between threads.
class BuildRenderers {
public:
    explicit BuildRenderers(const build::Assets& assets) : assets_(assets), shading_(assets) {}

    std::unique_ptr<MapRenderer> renderer_of(build::Level level, Origin origin, bool with_sprites);
    // If stand-ins were drawn for the game's data.
    std::optional<Finding> stand_ins(const Origin& input) const;

private:
    class LevelRenderer;

    const build::Lens& lens_for(const raster::Frame& frame, const BuildView& view);

    const build::Assets& assets_;
    build::Shading shading_;
    std::mutex mutex_;
    std::map<std::tuple<int, int, Parallax>, build::Lens> lenses_;
    std::set<int> stand_ins_;
    std::atomic<bool> has_drawn_ = false;
};

} // namespace mw::shots
