#include "buildeng/art.hpp"
#include "fixture.hpp"

namespace mw::test {
namespace {

using testing::HasSubstr;
using voxel::Int3;
using voxel::Model;

TEST_F(Kvxconv, AQuarterTurnIsClockwiseFromAboveAndTakesThePivotAlong) {
    const Model turned = made_by({"convert", "arms.kvx", "--turn", "90"});
    EXPECT_EQ(turned.size(), (Int3{3, 2, 4}));
    EXPECT_EQ(turned.colour_at({2, 1, 0}), 10); // The arm that pointed right points at the viewer.
    EXPECT_EQ(turned.pivot, (Int3{640, 128, 128}));
    EXPECT_TRUE(same_model(made_by({"convert", "arms.kvx", "--turn", "z:-3"}), turned));
    EXPECT_EQ(made_by({"convert", "arms.kvx", "--turn", "x:90"}).size(), (Int3{2, 4, 3}));
    EXPECT_THAT(kvxconv({"convert", "arms.kvx", "-o", "a.kvx", "--turn", "45"}).err,
                HasSubstr("multiple of 90"));
}

TEST_F(Kvxconv, MirroringTakesThePivotAlong) {
    const Model mirrored = made_by({"convert", "arms.kvx", "--mirror", "X"});
    EXPECT_EQ(mirrored.colour_at({0, 0, 0}), 10);
    EXPECT_EQ(mirrored.pivot, (Int3{384, 128, 128}));
}

TEST_F(Kvxconv, CroppingLeavesThePivotOnItsVoxel) {
    write_model("roomy.kvx", cropped(three_arms(), {{-2, -1, -3}, {5, 5, 9}}));
    EXPECT_TRUE(same_model(made_by({"convert", "roomy.kvx", "--crop"}), three_arms()));
    const Model stump = made_by({"convert", "arms.kvx", "--crop-to", "0,0,2,0,0,99"});
    EXPECT_EQ(stump.colours, (Bytes{30, 30}));
    EXPECT_EQ(stump.pivot, (Int3{128, 128, -384}));
    EXPECT_THAT(kvxconv({"convert", "arms.kvx", "-o", "a.kvx", "--crop-to", "1,1,1,1,1,1"}).err,
                HasSubstr("leaves no voxels"));
}

TEST_F(Kvxconv, APivotIsAPointOrAWord) {
    const auto pivot = [&](const char* text) {
        return made_by({"convert", "arms.kvx", "--pivot", text}).pivot;
    };
    EXPECT_EQ(pivot("-1.25,0,300"), (Int3{-320, 0, 76800}));
    EXPECT_EQ(pivot("centre"), (Int3{256, 384, 512}));
    EXPECT_EQ(pivot("base"), (Int3{256, 384, 1024}));
}

TEST_F(Kvxconv, APivotTableIsReadHoweverItWasSaved) {
    for (const char* table :
         {"arms 1.5 2 3\n", "# pivots\n\nARMS.KVX\t1.5\t2\t3\n", "arms 1.5,2,3",
          "name,x,y,z\rarms,1.5,2,3\r", "z,note,y,x,model\n3,\"a, b\",2,1.5,arms",
          "\xEF\xBB\xBFPivots 2\r\nname,x,y,z\r\n\"arms\",\"1.5\", 2,3,\r\n,,,\r\n",
          "Name;X;Y;Z\narms.vox;1,5;2;3\n"}) {
        folder.write("pivots.csv", table);
        EXPECT_EQ(made_by({"convert", "arms.kvx", "--pivots", "pivots.csv", "--strict"}).pivot,
                  (Int3{384, 512, 768}))
            << table;
    }
}

TEST_F(Kvxconv, APivotTableSaysWhatIsWrongWithIt) {
    const auto with_table = [&](std::string_view table) {
        folder.write("p.txt", table);
        const Outcome outcome =
            kvxconv({"convert", "arms.kvx", "-o", "a.kvx", "--pivots", "p.txt"});
        return outcome.out + outcome.err;
    };
    EXPECT_THAT(with_table("arm base\n"),
                HasSubstr("p.txt:1:1: warning: no model is named ARM; did"));
    EXPECT_THAT(with_table("legs 1 2\narms base\n"), HasSubstr("line 1: expected"));
    EXPECT_THAT(with_table("arms bse\nlegs base\n"), HasSubstr("line 1"));
    EXPECT_THAT(with_table("arms base\narms centre\n"), HasSubstr("lines 1 and 2"));
}

TEST_F(Kvxconv, ATileIsExtrudedWithItsHolesAndOffsets) {
    const Bytes columns{1, 2, 250, 4, 5, 255};
    folder.write("mine.art",
                 build::write_art({.first_tile = 70, .tiles = {{2, 3, {.xoffset = 1}, columns}}}));
    const Model model =
        made_by({"from-tile", "mine.art", "--tile", "70", "--depth", "2", "--palette", "game.pal"});
    EXPECT_EQ(model.size(), (Int3{2, 2, 3}));
    EXPECT_EQ(model.pivot, (Int3{512, 256, 384}));
    EXPECT_EQ(model.colour_at({0, 1, 2}), 250);
    EXPECT_EQ(model.solid.count(), 10);
    EXPECT_THAT(
        kvxconv({"from-tile", "mine.art", "--tile", "7", "-o", "a.kvx", "--palette", "game.pal"})
            .err,
        HasSubstr("tile 7: this tile is empty"));
}

TEST_F(Kvxconv, APngIsExtrudedInTheGamesColours) {
    IndexedImage image(2, 1, 1);
    image.at(1, 0) = 0;
    Palette palette;
    palette[1] = voxel_palette()[77];
    folder.write("sign.png", write_png(image, palette, {.transparent_index = 0}));
    const Model model = made_by({"from-tile", "sign.png", "--palette", "game.pal"});
    EXPECT_EQ(model.solid.count(), 4);
    EXPECT_EQ(model.colour_at({0, 3, 0}), 77);
}

} // namespace
} // namespace mw::test
