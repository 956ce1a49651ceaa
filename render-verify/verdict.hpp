#pragma once

#include "base/files.hpp"
#include "base/finding.hpp"
#include "image/image.hpp"
#include "image/palette.hpp"

namespace mw::shots {

// How a new shot compares with the accepted one.
struct Verdict {
    const Rule* rule = nullptr; // Null if it passes.
    std::string what;           // Completes "camera c01 ...".
    IndexedImage difference;    // These three are set if both could be compared, and differ.
    IndexedImage before;
    Palette before_palette;
};

// `tolerance` is the percentage of pixels that may differ.
Verdict judge(const Path& accepted, const IndexedImage& shot, const Palette& palette,
              double tolerance);

} // namespace mw::shots
