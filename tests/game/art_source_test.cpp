#include "game/buildeng/art_source/export.hpp"

#include "game/wolf/wall_pngs.hpp"
#include "image/png.hpp"
#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/paths.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ArtSource : public testing::Test {
protected:
    void export_art(const std::string& art) {
        const Archive input = archive_of({{"TILES000.ART", art}});
        build::export_art(build::read_art_files(input, findings), {}, {folder / "src"});
    }

    void build_art() {
        build::write_built_art(Archive::open(folder / "src"), {}, {folder / "out"}, findings);
    }

    void export_walls() {
        const Archive input = archive_of({{"VSWAP.WL6", std::string(text_of(test_vswap()))}});
        Findings greys;
        wolf::export_walls(input, {}, {folder / "src"}, greys);
    }

    void build_vswap() {
        wolf::write_built_vswap(Archive::open(folder / "src"), {}, {folder / "out"}, findings);
    }

    void paint_wall(const std::string& name, std::uint8_t colour) const {
        folder.write("src/" + name, write_png(IndexedImage(64, 64, colour), index_greys()));
    }

    const Scratch folder;
    Findings findings;
};

TEST_F(ArtSource, IsExportedAgainButNotOverAnEdit) {
    export_art(art_of(0, {"a"}));
    export_art(art_of(0, {"a"}));
    folder.write("src/TILES000/0000.png", "edited");
    EXPECT_THAT([&] { export_art(art_of(0, {"a"})); }, fails_with("0000.png: not replaced"));
}

TEST_F(ArtSource, IsRebuiltAfterAPngIsDeleted) {
    export_art(art_of(0, {"a", "b"}));
    build_art();
    remove(folder / "src/TILES000/0001.png");
    build_art();
    EXPECT_EQ(folder.read("out/TILES000.ART"), art_of(0, {"a", ""}));
    EXPECT_THAT(rules_of(findings), ElementsAre("dropped-from-output"));
}

TEST_F(ArtSource, IsNotBuiltOverTilesThatAreNowhereElse) {
    export_art(art_of(0, {"a"}));
    folder.write("out/TILES000.ART", art_of(0, {"x", "y", "z"}));
    EXPECT_THAT([&] { build_art(); }, fails_with("it holds tile 1, tile 2"));
}

TEST_F(ArtSource, SaysThatAPngInAnUndeclaredFolderIsLeftOut) {
    export_art(art_of(0, {"a"}));
    folder.write("src/walls/0001.png", folder.read("src/TILES000/0000.png"));
    build_art();
    EXPECT_THAT(rules_of(findings), ElementsAre("png-not-a-tile"));
}

TEST_F(ArtSource, IsShownAsTheArtThatItBuilds) {
    export_art(art_of(5, {"ab"}));
    const auto files = build::art_to_show(Archive::open(folder.path()), {}, findings);
    ASSERT_EQ(files.size(), 1U);
    EXPECT_EQ(files[0].bytes.text(), art_of(5, {"ab"}));
}

TEST_F(ArtSource, OfWallsIsRebuiltAsTheyComeAndChange) {
    export_walls();
    build_vswap();
    EXPECT_TRUE(folder.read("out/VSWAP.WL6") == text_of(test_vswap()));
    for (const std::uint8_t colour : {200, 201}) {
        paint_wall("wall-30.png", colour);
        paint_wall("door-0-plain-ns.png", colour + 10);
        build_vswap();
    }
    remove(folder / "src/wall-30.png");
    build_vswap();
    EXPECT_THAT(rules_of(findings), ElementsAre("dropped-from-output"));
}

TEST_F(ArtSource, OfWallsIsNotBuiltOverAWallEditedElsewhere) {
    export_walls();
    Bytes edited = test_vswap();
    edited[wolf::wall_bytes] ^= 1;
    folder.write("out/VSWAP.WL6", edited);
    EXPECT_THAT([&] { build_vswap(); }, fails_with("it holds an edit of wall 1"));
}

TEST_F(ArtSource, OfWallsIsNotBuiltOverOtherSounds) {
    export_walls();
    Bytes edited = test_vswap();
    edited.back() ^= 1;
    folder.write("out/VSWAP.WL6", edited);
    EXPECT_THAT([&] { build_vswap(); }, fails_with("it holds sound page"));
    EXPECT_THAT(rules_of(findings), IsEmpty());
}

} // namespace
} // namespace mw::test
