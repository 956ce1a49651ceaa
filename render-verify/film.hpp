#pragma once

#include "subject.hpp"

// One camera over a run of the game's animation counter, as an animated PNG.
namespace mw::shots {

inline constexpr cli::Option frames_option{
    "--frames", "A-B", "Write animated PNGs, of the animation counter running from A to B"};

struct FrameRange {
    std::uint32_t first;
    std::uint32_t last;
    std::uint16_t per_second;
};

// Nothing unless --frames was given.
std::optional<FrameRange> frame_range(const cli::Arguments& arguments, Family family);

struct Film {
    Bytes png;
    IndexedImage first;
};

// Nothing, and a finding, if there is nothing to draw from there.
std::optional<Film> shoot_film(const Subject& subject, const Viewpoint& camera, FrameRange range,
                               raster::Frame& frame, Findings& findings);

} // namespace mw::shots
