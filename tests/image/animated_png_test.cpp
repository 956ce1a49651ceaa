#include "image/animated_png.hpp"

#include "support/apng.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

RC_GTEST_PROP(AnimatedPngs, PlayBackEachPictureForItsTics, ()) {
    IndexedImage picture(any_between(1, 12), any_between(1, 12));
    std::vector<IndexedImage> shown;
    AnimatedPng animation({}, 35);
    for (int tics = any_between(1, 12); tics > 0; --tics) {
        for (int changes = any_between(0, 2); changes > 0; --changes)
            ++picture.at(any_between(0, picture.width - 1), any_between(0, picture.height - 1));
        shown.push_back(picture);
        animation.add(picture);
    }

    std::vector<IndexedImage> played;
    for (const ApngFrame& frame : read_apng(animation.finish())) {
        for (int y = 0; y < frame.part.height; ++y)
            for (int x = 0; x < frame.part.width; ++x)
                picture.at(frame.x + x, frame.y + y) = frame.part.indices[y * frame.part.width + x];
        if (!played.empty())
            RC_ASSERT(played.back() != picture);
        played.insert(played.end(), frame.tics, picture);
    }
    RC_ASSERT(played == shown);
}

TEST(AnimatedPngs, SplitAPauseTooLongForOneFrame) {
    AnimatedPng animation({}, 35);
    for (int tic = 0; tic < 65540; ++tic)
        animation.add(IndexedImage(2, 2, 7));
    const std::vector<ApngFrame> frames = read_apng(animation.finish());
    ASSERT_EQ(frames.size(), 2);
    EXPECT_EQ(frames[0].tics + frames[1].tics, 65540);
    EXPECT_EQ(read_png(animation.finish()).indices, Bytes(4, 7));
}

} // namespace
} // namespace mw::test
