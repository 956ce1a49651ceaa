#pragma once

#include "engine/doom/view.hpp"
#include "shots/renderer.hpp"

#include <atomic>
#include <map>
#include <memory>
#include <mutex>

namespace mw::shots {

inline constexpr FrameSize doom_frame_size{doom::vga_width, doom::vga_height};

// Makes renderers of one input's maps, and outlives them. Safe to share between threads.
class DoomRenderers {
public:
    // `palette` is drawn with in place of the game's.
    explicit DoomRenderers(const std::optional<Palette>& palette) : palette_(palette) {}

    std::unique_ptr<MapRenderer> renderer_of(const doom::FoundMap& map, bool with_things,
                                             Findings& findings);
    // If stand-ins were drawn for the game's data.
    std::optional<Finding> stand_ins(const Origin& input) const;

private:
    class LevelRenderer;

    const doom::Art& art_of(const doom::FoundMap& map);
    ArtChecksums checksums_of(const doom::Art& art);

    std::optional<Palette> palette_;
    std::mutex mutex_;
    std::map<const doom::Mod*, doom::Art> arts_;
    std::map<const doom::Art*, ArtChecksums> checksums_;
    std::atomic<bool> has_drawn_ = false;
};

} // namespace mw::shots
