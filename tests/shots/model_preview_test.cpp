#include "shots/preview/model_sheet.hpp"

#include "buildeng/art.hpp"
#include "shots/preview/turntable.hpp"
#include "voxel/model_file.hpp"
#include "voxel/slabs.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/voxel_models.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

TEST(Turntable, ShowsTheTileAndThenTheModelFromEachSide) {
    enum : std::uint8_t { front = 7, back, flat };
    voxel::Model model = test::solid_block({1, 2, 8}, back);
    for (int z = 0; z < 8; ++z)
        model.set({0, 1, z}, front);
    const Bytes texels(16, flat);
    const TurntableViews views =
        draw_turntable({level_of(model), model.palette, {4, 4, {}, texels}}, 2, 64);

    ASSERT_EQ(views.images.size(), 3);
    const auto pixels_of = [&](int view, int index) {
        return std::ranges::count(views.images[view].pixels, index);
    };
    EXPECT_GT(pixels_of(0, flat), 0);
    EXPECT_GT(pixels_of(1, front), pixels_of(1, back));
    EXPECT_GT(pixels_of(2, back), pixels_of(2, front));
}

class ModelPreview : public testing::Test {
protected:
    ModelPreview() {
        write_tile("game/TILES000.ART", 1);
        folder.write("game/PALETTE.DAT", write_rgb_palette(test::voxel_palette()));
        folder.write("mod/arms.kvx", write_model(test::three_arms(), voxel::Format::kvx));
    }

    void write_tile(const Path& name, std::uint8_t colour) const {
        const Bytes pixels(4, colour);
        folder.write(name, build::write_art({.first_tile = 21, .tiles = {{2, 2, {}, pixels}}}));
    }
    voxel::ModelSet models() const { return voxel::find_models(std::vector{folder / "mod"}); }

    test::Scratch folder;
    const ModOptions options{.base = {folder / "game"}};
};

TEST_F(ModelPreview, TheReplacedTileIsAsTheModHasIt) {
    folder.write("mod/duke3d.def", "voxel \"arms.kvx\" { scale 0.5 tile 21 }");
    write_tile("mod/TILES000.ART", 2);
    const voxel::ModelSet set = models();
    const ReplacedTiles tiles(set, options, std::nullopt);
    const ReplacedTile replaced = tiles.find(set.models[0]).value();
    EXPECT_EQ(replaced.number, 21);
    EXPECT_EQ(replaced.scale, 0.5);
    EXPECT_EQ(replaced.tile->pixels[0], 2);
}

TEST_F(ModelPreview, AChosenTileMustExist) {
    EXPECT_THAT([&] { ReplacedTiles(models(), options, 22); }, test::fails_with("no tile 22"));
}

TEST_F(ModelPreview, ASheetCountsOnlyWhatItDrew) {
    folder.write("mod/cut.kvx", "short");
    const voxel::ModelSet set = models();
    const ModelSheet sheet = draw_model_sheet(set, {set, {}, std::nullopt}, nullptr, {1, 32});
    EXPECT_EQ(sheet.drawn, 1);
    EXPECT_THAT(test::rules_of(sheet.findings), testing::ElementsAre("unreadable-file"));
}

} // namespace
} // namespace mw::shots
