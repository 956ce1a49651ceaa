#include "buildeng/art.hpp"
#include "fixture.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

class KvxconvPreview : public Kvxconv {
protected:
    PngImage sheet_of(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"preview", "-o", "sheet.png"});
        const Outcome outcome = kvxconv(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return read_png(read_file(folder / "sheet.png"));
    }
};

// The leftmost column in which the sheet has an entry of voxel_palette().
std::optional<int> column_of(const PngImage& sheet, int index) {
    const Rgb colour = voxel_palette()[index];
    for (int x = 0; x < sheet.width; ++x)
        for (int y = 0; y < sheet.height; ++y)
            if (sheet.colour_at(std::size_t(y) * sheet.width + x).rgb == colour)
                return x;
    return std::nullopt;
}

TEST_F(KvxconvPreview, TheFrontIsUnmirroredAndThePivotIsMarked) {
    constexpr int yellow = 63;
    const PngImage sheet = sheet_of({"arms.kvx", "--views", "1"});
    EXPECT_LT(column_of(sheet, 30).value(), column_of(sheet, yellow).value());
    EXPECT_LT(column_of(sheet, yellow).value(), column_of(sheet, 10).value());
}

TEST_F(KvxconvPreview, TheEngineLeavesEveryColourAsItIs) {
    for (const int first : {0, 128}) {
        voxel::Model wall({16, 1, 8}, voxel_palette());
        for (int i = 0; i < 128; ++i)
            wall.set({i / 8, 0, i % 8}, first + i);
        write_model("wall.kvx", wall);
        const PngImage sheet = sheet_of({"wall.kvx", "--views", "1", "--cell", "100"});
        for (int i = first; i < first + 128; ++i)
            EXPECT_TRUE(column_of(sheet, i)) << i;
    }
}

TEST_F(KvxconvPreview, TheReplacedTileComesFirst) {
    const Bytes pixels(4, 99);
    folder.write("game/TILES000.ART",
                 build::write_art({.first_tile = 21, .tiles = {{2, 2, {}, pixels}}}));
    folder.write("game/PALETTE.DAT", folder.read("game.pal"));
    folder.write("mod/duke3d.def", "voxel \"arms.kvx\" { tile 21 }");
    write_model("mod/arms.kvx", three_arms());
    write_model("0021_arms.vox", three_arms());

    EXPECT_FALSE(column_of(sheet_of({"arms.kvx", "--base", "game", "--cell", "64"}), 99));
    for (std::vector<std::string> way : {std::vector<std::string>{"arms.kvx", "--tile", "21"},
                                         {"0021_arms.vox"},
                                         {"mod"},
                                         {"arms.kvx", "--def", "mod/duke3d.def"}}) {
        way.insert(way.end(), {"--base", "game", "--cell", "64", "--views", "1"});
        const PngImage sheet = sheet_of(way);
        EXPECT_LT(column_of(sheet, 99).value(), column_of(sheet, 30).value()) << way[0];
    }
}

TEST_F(KvxconvPreview, ASheetSaysWhenItMergesColours) {
    for (const int shift : {0, 1}) {
        voxel::Model wall({16, 1, 12}, voxel_palette());
        for (int i = 0; i < 192; ++i) {
            wall.set({i / 12, 0, i % 12}, i);
            wall.palette[i].b += 40 * shift;
        }
        write_model(fmt::format("pack/{}.kvx", shift), wall);
    }
    EXPECT_THAT(rules({"preview", "pack/0.kvx", "-o", "a.png", "--views", "1"}), ElementsAre());
    EXPECT_THAT(rules({"preview", "pack", "-o", "a.png"}), ElementsAre("colours-reduced"));
}

TEST_F(KvxconvPreview, OddAndDamagedModelsDoNotStopASheet) {
    voxel::Model far_off = three_arms();
    far_off.pivot = voxel::Int3{1, -1, 1} * (voxel::max_distance * voxel::pivot_steps);
    write_model("pack/far.kvx", far_off);
    write_model("pack/empty.kvx", voxel::Model({0, 0, 0}));
    write_model("pack/good.kvx", three_arms());
    folder.write("pack/bad.kvx", "rubbish");
    EXPECT_THAT(rules({"preview", "pack", "-o", "sheet.png"}), ElementsAre("unreadable-file"));
    EXPECT_TRUE(column_of(read_png(read_file(folder / "sheet.png")), 30));
}

} // namespace
} // namespace mw::test
