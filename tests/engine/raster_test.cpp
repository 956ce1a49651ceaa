#include "engine/raster/frame.hpp"
#include "engine/raster/paint.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"

#include <cmath>
#include <numeric>

namespace mw::test {
namespace {

using namespace raster;

const Remap unshaded = [] {
    Remap same;
    std::iota(same.begin(), same.end(), 0);
    return same;
}();

Walk any_walk(int steepest_hundredths) {
    return {any_between(-100000, 100000) / 97.0,
            any_between(-steepest_hundredths, steepest_hundredths) / 101.0};
}

// The texels that pixel `i` may show: exact arithmetic gives one, but at its very edge either.
std::array<int, 2> texels_at(Walk walk, int i, int size) {
    constexpr double rounding = 0.005;
    const double place = walk.start + walk.step * i;
    return {wrap(floor_to_int(place - rounding), size), wrap(floor_to_int(place + rounding), size)};
}

RC_GTEST_PROP(Paint, ColumnsShowTheTexelsThatArithmeticGives, ()) {
    const int height = any_between(1, 200);
    ColumnPainter painter;
    Walk v = any_walk(150);
    for (int column = 0; column < 4; ++column, v.start += 0.7) {
        Bytes pixels(any_between(1, 400));
        painter.paint(pixels.data(), pixels.size(), ByteView(unshaded).first(height), v,
                      {&unshaded});
        for (int i = 0; i < std::ssize(pixels); ++i)
            RC_ASSERT(std::ranges::count(texels_at(v, i, height), pixels[i]) > 0);
    }
}

RC_GTEST_PROP(Paint, SpansShowTheTexelsThatArithmeticGives, (bool in_perspective)) {
    const Texture texture{unshaded.data(), any_between(1, 16), any_between(1, 16)};
    const Walk u = any_walk(60);
    const Walk v = any_between(0, 3) == 0 ? Walk{3, 0} : any_walk(60);
    Bytes pixels(any_between(1, 400));
    if (in_perspective)
        paint_perspective_span(pixels.data(), pixels.size(), texture, {u.start * 2, u.step * 2},
                               {v.start * 2, v.step * 2}, {2, 0}, {&unshaded});
    else
        paint_span(pixels.data(), pixels.size(), texture, u, v, {&unshaded});
    for (int i = 0; i < std::ssize(pixels); ++i) {
        RC_ASSERT(std::ranges::count(texels_at(u, i, texture.width), pixels[i] / texture.height) >
                  0);
        RC_ASSERT(std::ranges::count(texels_at(v, i, texture.height), pixels[i] % texture.height) >
                  0);
    }
}

TEST(Paint, AHoleStaysOpenEvenWhereAnotherTexelShadesToItsIndex) {
    Remap shade = unshaded;
    shade[7] = 255;
    const MaskedShade masked(shade, 255);
    const Bytes texels{7, 255};
    Bytes pixels(40, 99);
    ColumnPainter().paint(pixels.data(), 40, texels, {0.01, 0.05},
                          {&masked.shade, Mix::masked, masked.hole});
    EXPECT_EQ(pixels[0], 255);
    EXPECT_EQ(pixels[39], 99);
}

RC_GTEST_PROP(Frame, KeepsEveryPixelThroughAnyChangeOfLayout, ()) {
    Frame frame(any_between(1, 70), any_between(1, 70));
    IndexedImage expected(frame.width(), frame.height(), unpainted);
    for (int stroke = 0; stroke < 6; ++stroke) {
        std::vector<Row> top(frame.width());
        std::vector<Row> bottom(frame.width());
        const int x0 = any_between(0, frame.width());
        const Region region{x0, any_between(x0, frame.width()), top.data(), bottom.data()};
        const Bytes rolls = any_bytes(2 * frame.width());
        for (int x = region.x0; x < region.x1; ++x) {
            top[x] = rolls[2 * x] % frame.height();
            bottom[x] = std::min(top[x] + rolls[2 * x + 1] % 20, frame.height());
            for (int y = top[x]; y < bottom[x]; ++y)
                expected.at(x, y) = stroke;
        }
        const bool by_row = any_between(0, 1) == 1;
        const Pixels pixels = by_row ? frame.rows(region) : frame.columns(region);
        for_each_span(region, [&](int y, int first, int last) {
            for (int x = first; x < last; ++x)
                (by_row ? pixels[y][x] : pixels[x][y]) = stroke;
        });
    }
    RC_ASSERT(frame.image().pixels == expected.pixels);
}

TEST(Frame, RefusesASidePastTheLimit) {
    EXPECT_THAT([] { Frame(8193, 10); }, fails_with("1 to 8192 pixels a side"));
}

} // namespace
} // namespace mw::test
