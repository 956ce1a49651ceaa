#pragma once

#include "image/draw.hpp"
#include "image/palette.hpp"

namespace mw {

// Builds a looping APNG. A viewer that knows only PNG shows the first picture.
class AnimatedPng {
public:
    AnimatedPng(const Palette& palette, std::uint16_t tics_per_second)
        : palette_(palette), rate_(tics_per_second) {}

    // Shows `image` for one tic. All are of one size. Only what changed is stored, and a picture
    // that equals the one before makes that last longer.
    void add(IndexedImage image);

    // Needs at least one picture.
    Bytes finish() const;

private:
    struct Change {
        Box box;
        Bytes packed;
        std::uint16_t tics = 1;
    };

    Palette palette_;
    std::uint16_t rate_;
    IndexedImage shown_;
    std::vector<Change> frames_;
};

} // namespace mw
