#include "image/colour_match.hpp"
#include "image/draw.hpp"
#include "image/sheet.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <latch>
#include <random>
#include <thread>

namespace mw::test {
namespace {

IndexedImage any_image() {
    IndexedImage image(any_between(1, 70), any_between(1, 70));
    image.pixels = any_bytes(image.pixels.size());
    return image;
}

Palette any_palette() {
    const Bytes bytes = any_bytes(palette_bytes);
    ByteReader in(bytes);
    return read_rgb_palette(in);
}

RC_GTEST_PROP(Image, ColumnsAreItsTranspose, ()) {
    const IndexedImage image = any_image();
    const Bytes columns = to_columns(image);
    const int x = any_between(0, image.width - 1);
    const int y = any_between(0, image.height - 1);
    RC_ASSERT(columns[x * image.height + y] == image.at(x, y));
    RC_ASSERT(from_columns(columns, image.width, image.height).pixels == image.pixels);
}

RC_GTEST_PROP(Png, KeepsIndicesPaletteHoleAndOffset, (bool rows_repeat, std::int16_t x)) {
    const IndexedImage image = any_image();
    const Palette palette = any_palette();
    const PngImage png = read_png(write_png(image, palette, {255, GrabOffset{x, 3}, rows_repeat}));
    RC_ASSERT(png.width == image.width && png.indices == image.pixels);
    RC_ASSERT(std::ranges::equal(png.palette, palette, {}, &Rgba::rgb));
    RC_ASSERT(png.palette[254].alpha == 255 && png.palette[255].alpha == 0);
    RC_ASSERT(png.grab->x == x);
}

RC_GTEST_PROP(VgaPalette, ReadsBackToTheSameBytes, ()) {
    Bytes bytes = any_bytes(palette_bytes);
    for (std::uint8_t& byte : bytes)
        byte %= 64;
    ByteReader in(bytes);
    RC_ASSERT(write_vga_palette(read_vga_palette(in)) == bytes);
}

RC_GTEST_PROP(ColourMatcher, AgreesWithAFullSearch,
              (std::uint8_t r, std::uint8_t g, std::uint8_t b)) {
    const Palette palette = any_palette();
    const auto distance = [&](Rgb c) {
        return 3 * (c.r - r) * (c.r - r) + 4 * (c.g - g) * (c.g - g) + 2 * (c.b - b) * (c.b - b);
    };
    RC_ASSERT(ColourMatcher(palette).nearest({r, g, b}) ==
              std::ranges::min_element(palette, {}, distance) - palette.begin());
}

TEST(ColourMatcher, KeepsRepeatedColoursApartAndTakesAlphaAsHoles) {
    ColourMatcher matcher(Palette{});
    IndexedImage image(2, 1, 7);
    image.at(1, 0) = 9;
    const MatchedImage matched =
        match_to_palette(read_png(write_png(image, Palette{}, {9})), matcher);
    EXPECT_EQ(matched.image.pixels[0], 7);
    EXPECT_THAT(matched.opaque, testing::ElementsAre(1, 0));
}

// Each live thread has its compressor at another address, and short repeating rows make its very
// first matches count.
TEST(Png, IsTheSameBytesOnAnyThreadAndAfterAnyOther) {
    std::mt19937 noise(1);
    std::vector<IndexedImage> tiles(500, IndexedImage(48, 1));
    for (IndexedImage& tile : tiles)
        for (int x = 0; x < tile.width; ++x)
            tile.pixels[x] = x < 7 ? noise() % 255 : tile.pixels[x - 7];

    constexpr std::size_t thread_count = 8;
    std::vector files(thread_count, std::vector<Bytes>(tiles.size()));
    std::latch all_done(thread_count);
    std::vector<std::jthread> threads;
    threads.reserve(thread_count);
    for (std::size_t thread = 0; thread < thread_count; ++thread)
        threads.emplace_back([&, thread] {
            for (std::size_t i = 0; i < tiles.size(); ++i) {
                const std::size_t tile = (i + 61 * thread) % tiles.size();
                files[thread][tile] = write_png(tiles[tile], index_greys());
            }
            all_done.arrive_and_wait();
        });
    threads.clear();
    EXPECT_EQ(std::ranges::count(files, files.front()), thread_count);
}

TEST(Png, KeepsAPictureOfManyBands) {
    std::mt19937 noise(1);
    IndexedImage image(1000, 700);
    std::ranges::generate(image.pixels, [&] { return noise() % 5; });
    EXPECT_TRUE(read_png(write_png(image, index_greys())).indices == image.pixels);
}

TEST(Png, RefusesForeignCutAndDamagedFiles) {
    EXPECT_THAT([] { read_png(bytes_of("GIF89a..")); }, fails_with("not a PNG"));
    Bytes png = write_png(IndexedImage(4, 4), Palette{});
    EXPECT_THAT([&] { read_png(ByteView(png).first(png.size() - 20)); }, fails_with("cut off"));
    png[20] ^= 1;
    EXPECT_THAT([&] { read_png(png); }, fails_with("damaged PNG"));
}

TEST(Image, RefusesSizesPastTheLimit) {
    EXPECT_THAT([] { IndexedImage(max_image_side, max_image_side); }, fails_with("limit"));
}

TEST(Drawing, IsClippedToTheImage) {
    IndexedImage image(3, 2);
    fill_box(image, {2, -5, 10, 10}, 1);
    draw_line(image, -4, 1, 0, 1, 2);
    EXPECT_THAT(image.pixels, testing::ElementsAre(0, 0, 1, 2, 0, 1));
}

TEST(Sheet, ShrinksAPictureToItsCell) {
    Palette palette{};
    palette[1] = {255, 255, 255};
    palette[9] = {255, 0, 0};
    const std::vector<SheetItem> items{{"12", IndexedImage(128, 64, 9)}};
    const IndexedImage sheet = draw_sheet(items, palette, {32, 32});
    EXPECT_EQ(std::ranges::count(sheet.pixels, 9), 32 * 16);
    EXPECT_GT(std::ranges::count(sheet.pixels, 1), 0) << "the label";
}

} // namespace
} // namespace mw::test
