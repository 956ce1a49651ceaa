#include "buildeng/palette_files.hpp"

#include "support/art.hpp"
#include "support/expect.hpp"
#include "support/palette_files.hpp"

namespace mw::test {
namespace {

Bytes any_vga_bytes(std::size_t count) {
    Bytes bytes = any_bytes(count);
    for (std::uint8_t& byte : bytes)
        byte %= 64;
    return bytes;
}

RC_GTEST_PROP(Art, ReadsBackToTheSameBytes, (std::uint32_t word)) {
    const Bytes bytes = any_art();
    RC_ASSERT(build::write_art(build::read_art(bytes)) == bytes);
    RC_ASSERT(build::TileAttributes::unpack(word).pack() == word);
}

TEST(Art, NamesWhatIsBroken) {
    const std::string whole = art_of(4, {"abc"});
    const auto reading = [&](std::size_t offset, char byte) {
        std::string broken = whole;
        broken[offset] = byte;
        return [broken] { build::read_art(bytes_of(broken)); };
    };
    EXPECT_THAT(reading(0, 2), fails_with("its version reads 2"));
    EXPECT_THAT(reading(12, 1), fails_with("tiles 4 to 1"));
    EXPECT_THAT(reading(12, 100), fails_with("97 tiles"));
    EXPECT_THAT(reading(16, 4), fails_with("cut off inside tile 4"));
    EXPECT_THAT(reading(17, -1), fails_with("tile 4 is -253x1"));
}

TEST(Art, AnimatesInEachMode) {
    const auto frames = [](build::AnimationMode mode) {
        std::vector<int> shown;
        for (int clock = 0; clock < 20; clock += 4)
            shown.push_back(
                build::TileAttributes{.frames = 2, .mode = mode, .speed = 2}.frame_at(clock));
        return shown;
    };
    EXPECT_THAT(frames(build::AnimationMode::forward), testing::ElementsAre(0, 1, 2, 0, 1));
    EXPECT_THAT(frames(build::AnimationMode::backward), testing::ElementsAre(0, -1, -2, 0, -1));
    EXPECT_THAT(frames(build::AnimationMode::oscillate), testing::ElementsAre(0, 1, 2, 1, 0));
}

TEST(PaletteFile, ReadsTheBetaLayoutAndRefusesWildShadeCounts) {
    const build::PaletteFile beta = build::read_palette_file(Bytes(41600, 5));
    EXPECT_EQ(beta.shades.size(), 32U);
    EXPECT_EQ(beta.blend[200][3], 5);
    EXPECT_EQ(beta.blend[9][9], 9);
    EXPECT_THAT([] { build::read_palette_file(Bytes(74498)); }, fails_with("claims 0 shades"));
    EXPECT_THAT([] { build::read_palette_file(Bytes(100)); }, fails_with("cut off"));
    EXPECT_THAT([] { build::read_lookup_file(Bytes(300, 2)); }, fails_with("2 pals"));
}

RC_GTEST_PROP(PaletteFile, ReadsBackToTheSameBytes, ()) {
    const int shades = any_between(2, 40);
    Bytes bytes = any_vga_bytes(palette_bytes + 2 + 256 * (shades + 256) + any_between(0, 9));
    bytes[palette_bytes] = shades;
    bytes[palette_bytes + 1] = 0;
    RC_ASSERT(write_palette_file(build::read_palette_file(bytes)) == bytes);
}

RC_GTEST_PROP(LookupFile, ReadsBackToTheSameBytes, ()) {
    const int pals = any_between(0, 30);
    Bytes bytes = any_vga_bytes(1 + 257 * pals + palette_bytes * any_between(0, 5));
    bytes[0] = pals;
    RC_ASSERT(write_lookup_file(build::read_lookup_file(bytes)) == bytes);
}

} // namespace
} // namespace mw::test
