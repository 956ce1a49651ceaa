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

TexelWalk any_walk(int steepest_hundredths) {
    return {any_between(-100000, 100000) / 97.0,
            any_between(-steepest_hundredths, steepest_hundredths) / 101.0};
}

// The texels that pixel `i` may show: exact arithmetic gives one, but at its very edge either.
std::array<int, 2> texels_at(TexelWalk walk, int i, int size) {
    constexpr double rounding = 0.005;
    const double place = walk.start + walk.step * i;
    return {wrap(floor_to_int(place - rounding), size), wrap(floor_to_int(place + rounding), size)};
}

// A run of pixels, and the slack after it.
class Line {
public:
    static constexpr std::uint8_t before = 201;

    explicit Line(int count) : count_(count), bytes_(count + slack, before) {}

    Run run() { return {bytes_.data(), count_}; }
    ByteView pixels() const { return ByteView(bytes_).first(count_); }
    bool keeps_slack() const {
        return std::count(bytes_.begin() + count_, bytes_.end(), before) == slack;
    }

private:
    int count_;
    Bytes bytes_;
};

RC_GTEST_PROP(Paint, ColumnsShowTheTexelsThatArithmeticGives, ()) {
    const int height = any_between(1, 200);
    const Bytes texels(unshaded.begin(), unshaded.begin() + height);
    Remap shade = unshaded;
    std::ranges::reverse(shade);
    const TexelWalk v = any_walk(any_between(0, 1) == 0 ? 100 : 500);
    std::vector<Line> lines(3, Line(any_between(1, 700)));
    {
        ColumnPainter painter;
        for (int x = 0; x < std::ssize(lines); ++x)
            painter.paint(lines[x].run(), texels, {v.start + 0.7 * x, v.step}, {&shade});
    }
    for (int x = 0; x < std::ssize(lines); ++x) {
        for (int i = 0; const std::uint8_t pixel : lines[x].pixels())
            RC_ASSERT(std::ranges::count(texels_at({v.start + 0.7 * x, v.step}, i++, height),
                                         255 - pixel) > 0);
        RC_ASSERT(lines[x].keeps_slack());
    }
}

RC_GTEST_PROP(Paint, SpansShowTheTexelsThatArithmeticGives, (bool in_perspective)) {
    const Texture texture{unshaded.data(), any_between(1, 16), any_between(1, 16)};
    const TexelWalk u = any_walk(60);
    const TexelWalk v = any_between(0, 3) == 0 ? TexelWalk{3, 0} : any_walk(60);
    Line line(any_between(1, 700));
    if (in_perspective)
        SpanPainter(texture).paint(line.run(), {u.start * 2, u.step * 2}, {v.start * 2, v.step * 2},
                                   {2, 0}, {&unshaded});
    else
        SpanPainter(texture).paint(line.run(), u, v, {&unshaded});
    for (int i = 0; const std::uint8_t pixel : line.pixels()) {
        RC_ASSERT(std::ranges::count(texels_at(u, i, texture.width), pixel / texture.height) > 0);
        RC_ASSERT(std::ranges::count(texels_at(v, i++, texture.height), pixel % texture.height) >
                  0);
    }
    RC_ASSERT(line.keeps_slack());
}

TEST(Paint, AHoleStaysOpenEvenWhereAnotherTexelShadesToItsIndex) {
    Remap shade = unshaded;
    shade[7] = 255;
    const MaskedShade masked(shade, 255);
    const Bytes texels{7, 255};
    Line line(40);
    ColumnPainter().paint(line.run(), texels, {0.01, 0.05},
                          {&masked.shade, BlendMode::masked, masked.hole});
    EXPECT_EQ(line.pixels().front(), 255);
    EXPECT_EQ(line.pixels().back(), Line::before);
}

RC_GTEST_PROP(Frame, KeepsEveryPixelThroughAnyChangeOfLayout, ()) {
    Frame frame(any_between(1, 150), any_between(1, 70));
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
        for (const auto [y, first, last] : rows_of(region))
            for (int x = first; x < last; ++x)
                (by_row ? pixels[y][x] : pixels[x][y]) = stroke;
    }
    RC_ASSERT(frame.image().pixels == expected.pixels);
}

RC_GTEST_PROP(Frame, LeavesAndCountsExactlyTheRegion, ()) {
    Frame frame(any_between(1, 150), any_between(1, 600));
    const Region whole = frame.whole();
    frame.clear_lazily();
    fill(frame.rows(whole), whole, 1);

    std::vector<Row> top(frame.width());
    std::vector<Row> bottom(frame.width());
    const Region region{any_between(0, frame.width()), frame.width(), top.data(), bottom.data()};
    IndexedImage expected(frame.width(), frame.height(), 1);
    const Bytes rolls = any_bytes(2 * frame.width());
    for (int x = region.x0; x < region.x1; ++x) {
        top[x] = rolls[2 * x] * frame.height() / 256;
        bottom[x] = std::min(top[x] + 2 * rolls[2 * x + 1], frame.height());
        for (int y = top[x]; y < bottom[x]; ++y)
            expected.at(x, y) = unpainted;
    }
    frame.leave(region);
    RC_ASSERT(frame.count_unpainted(whole) == std::ranges::count(expected.pixels, unpainted));
    RC_ASSERT(frame.image().pixels == expected.pixels);
}

TEST(Frame, RefusesASidePastTheLimit) {
    EXPECT_THAT([] { Frame(8193, 10); }, fails_with("1 to 8192 pixels a side"));
}

} // namespace
} // namespace mw::test
