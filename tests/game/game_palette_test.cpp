#include "game/game_palette.hpp"

#include "image/png.hpp"

#include "support/expect.hpp"
#include "support/palette_files.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

// Colours that six bits a channel can hold.
Palette vga_ramp() {
    Bytes bytes(palette_bytes);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = i * 7 % 64;
    ByteReader in(bytes);
    return read_vga_palette(in);
}

Bytes ramp_palette_dat() {
    return write_palette_file({vga_ramp(), std::vector<Remap>(32), std::vector<Remap>(256)});
}

Palette palette_in(ByteView bytes) {
    return read_any_palette(Blob({"my.pal"}, copy_of(bytes)));
}

TEST(GamePalette, EveryBinaryFormGivesTheSameColours) {
    Bytes playpal = write_rgb_palette(vga_ramp());
    playpal.resize(14 * palette_bytes);
    for (const Bytes& file :
         {ramp_palette_dat(), write_vga_palette(vga_ramp()), write_rgb_palette(vga_ramp()), playpal,
          write_png(IndexedImage(1, 1), vga_ramp())})
        EXPECT_EQ(palette_in(file), vga_ramp()) << file.size() << " bytes";
}

TEST(GamePalette, ReadsJascAsWindowsSavesIt) {
    std::string text = "\xEF\xBB\xBFJASC-PAL\r\n0100\r\n256\r\n";
    for (const Rgb colour : vga_ramp())
        text += fmt::format("{} {}\t{}\r\n\r\n", colour.r, colour.g, colour.b);
    EXPECT_EQ(palette_in(bytes_of(text)), vga_ramp());
}

TEST(GamePalette, SaysWhatIsWrongWithAFile) {
    EXPECT_THAT([] { palette_in(bytes_of("JASC-PAL\n0100\n256\n1 2 300\n")); },
                fails_with("line 4"));
    EXPECT_THAT([] { palette_in(bytes_of("JASC-PAL\n0100\n1\n1 2 3\n")); },
                fails_with("holds 1 colour,"));
    EXPECT_THAT([] { palette_in({}); }, fails_with("my.pal: not a palette"));
    EXPECT_THAT(
        [] {
            palette_in(Bytes{0xFF, 0xFE, 'J', 0, 'A', 0, 'S', 0, 'C', 0});
        },
        fails_with("JASC as UTF-8 text"));
}

TEST(GamePalette, TheOptionBeatsTheBase) {
    const Scratch folder;
    folder.write("game/palette.dat", ramp_palette_dat());
    LoadOrder base;
    base.mount(Archive::open(folder / "game"));
    EXPECT_EQ(game_palette({}, base), vga_ramp());
    EXPECT_EQ(game_palette(folder.write("black.pal", Bytes(palette_bytes)), base), Palette());
}

TEST(GamePalette, WithoutOneTheErrorSaysWhatToPass) {
    EXPECT_THAT([] { game_palette({}, {}); }, fails_with("--palette"));
}

} // namespace
} // namespace mw::test
