#include "game/buildeng/definitions.hpp"

#include "game/buildeng/open_mods.hpp"
#include "image/png.hpp"
#include "support/expect.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class DefinitionsTest : public testing::Test {
protected:
    build::Definitions load(Port port = Port::eduke32) {
        return definitions_of(
            *build::open_mod(Archive::open(folder.path()), {.target = &target_of(port)}));
    }
    build::Definitions definitions_of(const build::Mod& mod) {
        append(findings, mod.definitions().findings);
        append(findings, mod.definitions().sources.findings());
        return mod.definitions();
    }

    Scratch folder;
    Findings findings;
};

TEST_F(DefinitionsTest, BindsTilesAndRangesWithTheirScale) {
    folder.write("vox/a.kvx", "");
    folder.write("more.def", "define FIRST 0x10\n");
    folder.write("duke3d.def",
                 "include more.def\nvoxel \"vox\\a.kvx\" { tile0 first tile1 17 scale 0.5 }\n");
    const auto voxels = bind_voxels(load(), {});
    EXPECT_THAT(rules_of(findings), ElementsAre("file-name-case")); // For its backslash.
    ASSERT_EQ(voxels.size(), 2);
    EXPECT_EQ(voxels.at(16).file.name(), "vox/a.kvx");
    EXPECT_EQ(voxels.at(17).scale, 0.5);
}

TEST_F(DefinitionsTest, EachTargetReadsItsOwnFiles) {
    folder.write("a.kvx", "");
    folder.write("mod.grpinfo", "grpinfo { name \"My mod\" defname mod.def flags GAMEFLAG_ADDON }");
    folder.write("mod.def", "voxel a.kvx { tile 1 }");
    folder.write("duke3d.def", "definevoxel a.kvx definevoxeltiles 2 2");
    folder.write("swvoxfil.txt", "# tile slot file\r\n3 0 a.kvx\r\n");
    EXPECT_TRUE(bind_voxels(load(Port::eduke32), {}).contains(1));
    EXPECT_TRUE(bind_voxels(load(Port::jfduke), {}).contains(2));
    EXPECT_TRUE(bind_voxels(load(Port::sw), {}).contains(3));
    EXPECT_THAT(bind_voxels(load(Port::dos), {}), IsEmpty());
}

TEST_F(DefinitionsTest, IfmatchComparesTheArt) {
    folder.write("a.kvx", "");
    folder.write("duke3d.def", "voxel a.kvx { ifmatch { size 1 2 } tile 1 tile 2 }");
    const Bytes pixels{1, 2};
    build::TileSet tiles;
    tiles.set(1, {1, 2, {}, pixels});
    tiles.set(2, {2, 1, {}, pixels});
    const auto voxels = bind_voxels(load(), tiles);
    EXPECT_TRUE(voxels.contains(1));
    EXPECT_FALSE(voxels.contains(2));
}

TEST_F(DefinitionsTest, LaysPicturesCopiesAndBlanksOverTheTiles) {
    IndexedImage picture(2, 2);
    picture.pixels = {10, 20, 30, 40};
    folder.write("a.png", write_png(picture, index_greys(), {.transparent_index = 40}));
    folder.write("bad.png", "no picture");
    folder.write("duke3d.def", R"(tilefromtexture 5 { file a.png xoff -3 }
                                  tilefromtexture 8 { file bad.png }
                                  copytile 6 { tile 5 pal 1 }
                                  dummytile 7 3 1)");
    build::ColourTables colours{{index_greys(), {build::shifted_by(0)}}};
    colours.pals[1].remap.fill(9);
    build::TileSet tiles;
    lay_defined_tiles(tiles, load(), colours, findings);
    EXPECT_THAT(copy_of(tiles[5].pixels), ElementsAre(10, 30, 20, 255));
    EXPECT_THAT(copy_of(tiles[6].pixels), ElementsAre(9, 9, 9, 255));
    EXPECT_EQ(tiles[6].attributes.xoffset, -3);
    EXPECT_THAT(copy_of(tiles[7].pixels), ElementsAre(0, 0, 0));
    EXPECT_THAT(rules_of(findings), ElementsAre("unreadable-file"));
}

TEST_F(DefinitionsTest, AnUndefinedTileLosesOnlyTheVoxelThatItHadByThen) {
    folder.write("a.kvx", "");
    folder.write("duke3d.def",
                 "voxel a.kvx { tile0 4 tile1 6 } undefinetilerange 5 7 voxel a.kvx { tile 7 }");
    EXPECT_THAT(bind_voxels(load(), {}), ElementsAre(testing::Key(4), testing::Key(7)));
}

TEST_F(DefinitionsTest, AFileGivenByPathFindsItsNeighboursInAnyCase) {
    folder.write("pack/Models/A.KVX", "");
    const Path def = folder.write("pack/x.def", "voxel models/a.kvx { tile 4 }");
    const auto voxels = bind_voxels(definitions_of(*build::open_game({.def = def.string()})), {});
    EXPECT_EQ(voxels.at(4).file.name(), "Models/A.KVX");
    EXPECT_THAT(rules_of(findings), ElementsAre("file-name-case"));
}

} // namespace
} // namespace mw::test
