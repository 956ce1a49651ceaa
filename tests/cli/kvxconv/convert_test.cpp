#include "fixture.hpp"
#include "support/archives.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using voxel::Int3;
using voxel::Model;

TEST_F(Kvxconv, AnAsymmetricModelComesBackUnmirroredWithItsPivotAndFaceBits) {
    for (const std::string middle : {"middle.vox", "middle.KV6"}) {
        EXPECT_EQ(kvxconv({"convert", "arms.kvx", "-o", middle, "--strict"}).status, 0);
        EXPECT_TRUE(same_model(made_by({"convert", middle, "--strict"}), three_arms()));
        EXPECT_EQ(folder.read("made.kvx"), folder.read("arms.kvx"));
    }
}

TEST_F(Kvxconv, AnUneditedKvxIsCopiedUnlessItIsToBeRebuilt) {
    voxel::Kvx odd = kvx_of(three_arms());
    odd.levels.resize(1);
    odd.levels[0].slabs[2] = 0;
    odd.palette[200] = {};
    folder.write("odd.kvx", write_kvx(odd));
    made_by({"convert", "odd.kvx", "--palette", "game.pal"});
    EXPECT_EQ(folder.read("made.kvx"), folder.read("odd.kvx"));
    EXPECT_THAT(rules({"check", "made.kvx"}), ElementsAre("missing-mips", "wrong-face-bits"));

    made_by({"convert", "odd.kvx", "--palette", "game.pal", "--rebuild"});
    EXPECT_EQ(folder.read("made.kvx"), folder.read("arms.kvx"));
}

TEST_F(Kvxconv, Slab6VoxSaysThatItLosesThePivot) {
    EXPECT_THAT(rules({"convert", "arms.kvx", "-o", "a.vox", "--to", "slab6"}),
                ElementsAre("pivot-lost"));
    EXPECT_EQ(looks_of(made_by({"convert", "a.vox"})), looks_of(three_arms()));
}

TEST_F(Kvxconv, ATooLargeModelIsRefusedWithItsSizeAndTheLimit) {
    write_model("wide.vox", solid_block({129, 2, 3}));
    write_model("long.kvx", solid_block({1, 264, 1}));
    const Outcome dos = kvxconv({"convert", "wide.vox", "-o", "no.kvx", "--target", "dos"});
    EXPECT_EQ(dos.status, 1);
    EXPECT_THAT(dos.out, HasSubstr("129x2x3, and the limit of DOS Duke3D is 128x128x200"));
    EXPECT_THAT(kvxconv({"convert", "long.kvx", "-o", "no.vox"}).out,
                HasSubstr("long.kvx: error: the model is 1x264x1, and MagicaVoxel takes 256"));
    EXPECT_EQ(kvxconv({"convert", "long.kvx", "-o", "no.kvx", "--target", "eduke32"}).status, 1);
    EXPECT_THAT(folder.files(), ElementsAre("arms.kvx", "game.pal", "long.kvx", "wide.vox"));
    EXPECT_EQ(made_by({"convert", "long.kvx"}).size().y, 264);
}

TEST_F(Kvxconv, MatchingAvoidsHolesAndFullBrightColoursUnlessChosen) {
    Model model = solid_block({3, 1, 1}, 245); // Chosen from the game's palette.
    model.set({1, 0, 0}, 1);
    model.palette[1] = model.palette[246];
    model.set({2, 0, 0}, 2);
    model.palette[2] = model.palette[255];
    write_model("lamp.vox", model);

    const Model dull = made_by({"convert", "lamp.vox", "--palette", "game.pal"});
    EXPECT_EQ(dull.palette, voxel_palette());
    EXPECT_EQ(dull.colours, (Bytes{245, 238, 191}));
    const Model bright = made_by({"convert", "lamp.vox", "--palette", "game.pal", "--full-bright"});
    EXPECT_EQ(bright.colours, (Bytes{245, 246, 254}));
    const Model kept = made_by({"convert", "lamp.vox", "--palette", "game.pal", "--keep-indices"});
    EXPECT_EQ(kept.palette, voxel_palette());
    EXPECT_EQ(kept.colours, model.colours);
}

TEST_F(Kvxconv, ABatchGoesOnPastADamagedFile) {
    write_model("pack/props/a.vox", three_arms());
    write_model("pack/z.kvx", three_arms());
    folder.write("pack/cut.kvx", folder.read("arms.kvx").substr(0, 900));
    folder.write("pack/readme.txt", "hello");
    const Outcome outcome = kvxconv({"convert", "pack", "-o", "out", "--format", "json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(), ElementsAre("unreadable-file"));
    EXPECT_THAT(folder.files("out"), ElementsAre("props/a.kvx", "z.kvx"));
    EXPECT_EQ(kvxconv({"convert", "pack/cut.kvx", "-o", "cut.vox"}).status, 2);
}

TEST_F(Kvxconv, AnArchivesModelsStayBelowTheOutputFolder) {
    const std::string arms = folder.read("arms.kvx");
    write_archive(folder / "pack.zip",
                  {{"props/a.kvx", "hidden"}, {"PROPS/A.KVX", arms}, {"../b.kvx", arms}});
    EXPECT_THAT(rules({"convert", "pack.zip", "-o", "out"}), ElementsAre());
    EXPECT_THAT(folder.files("out"), ElementsAre(".%2E/b.kvx", "PROPS/A.kvx"));
}

TEST_F(Kvxconv, NoOutputReplacesAnInputOrAnotherOutput) {
    write_model("pack/a.kvx", solid_block({1, 1, 1}));
    write_model("pack/a.vox", three_arms());
    EXPECT_THAT(rules({"convert", "pack", "-o", "out"}), ElementsAre("output-clash"));
    EXPECT_THAT(rules({"convert", "pack", "-o", "pack", "--crop"}),
                ElementsAre("output-clash", "output-clash"));
    EXPECT_EQ(read_model("pack/a.kvx").size(), (Int3{1, 1, 1}));
}

TEST_F(Kvxconv, FramesAreSplitOrPicked) {
    // The SIZE and XYZI chunks of two files, after a MAIN chunk that leaves its length open.
    std::string frames("VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", 20);
    for (const int length : {1, 2}) {
        const std::string file(text_of(write_magica(solid_block({length, 1, 1}))));
        frames += file.substr(20, file.find("nTRN") - 20);
    }
    folder.write("walk.vox", frames);
    EXPECT_THAT(rules({"convert", "walk.vox", "-o", "w.kvx"}),
                ElementsAre("colours-not-matched", "models-left-out"));
    EXPECT_EQ(made_by({"convert", "walk.vox", "--model", "2"}).size().x, 2);
    kvxconv({"convert", "walk.vox", "-o", "out/w.kvx", "--split"});
    EXPECT_THAT(folder.files("out"), ElementsAre("w-1.kvx", "w-2.kvx"));
}

TEST_F(Kvxconv, InfoDescribesAModel) {
    EXPECT_EQ(kvxconv({"info", "arms.kvx"}).out,
              "arms.kvx: KVX, 2x3x4, pivot 0.5 0.5 0.5, 7 voxels "
              "(7 on the surface), 4 colours, 5 mip levels\n");
}

TEST_F(Kvxconv, AMendedModelLeavesTheBaseline) {
    folder.write("modwright.toml", "[kvxconv.rules]\npivot-lost = 'off'\n");
    folder.write("a.kvx", "junk");
    kvxconv({"check", "a.kvx", "--write-baseline", "b.json"});
    EXPECT_THAT(folder.read("b.json"), testing::HasSubstr("unreadable-file"));
    write_model("a.kvx", three_arms());
    kvxconv({"check", "a.kvx", "--write-baseline", "b.json"});
    EXPECT_THAT(folder.read("b.json"), testing::HasSubstr(R"("findings": [])"));
}

} // namespace
} // namespace mw::test
