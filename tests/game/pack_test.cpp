#include "game/buildeng/pack.hpp"

#include "game/buildeng/art_source/tile_png.hpp"
#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Pack : public testing::Test {
protected:
    void write_mod(const Contents& contents) const {
        remove_all(mod);
        for (const auto& [name, text] : contents)
            write_file(mod / name, text);
    }

    std::vector<std::string> pack(const Path& source, bool force = false) const {
        Findings findings;
        build::pack({{source}}, grp, force, {}, findings);
        return rules_of(findings);
    }

    // The rules that fire when a mod of `now` is packed over an archive of `before`.
    std::vector<std::string> repack(const Contents& before, const Contents& now) const {
        write_archive(grp, before);
        write_mod(now);
        return pack(mod);
    }

    static std::string tile_png(std::string_view row) {
        const build::Tile tile{static_cast<int>(row.size()), 1, {}, bytes_of(row)};
        return std::string(text_of(build::write_tile_png(tile, index_greys())));
    }

    const Scratch folder;
    const Path mod = folder / "mod";
    const Path grp = folder / "MOD.GRP";
};

TEST_F(Pack, RebuildsAfterSourcesWereChangedRenamedOrDeleted) {
    const Contents before{{"A.MAP", "a"}, {"B.MAP", "b"}};
    EXPECT_THAT(repack(before, {{"maps/a.map", "edited"}, {"c.map", "b"}}), IsEmpty());
    EXPECT_THAT(repack(before, {{"A.MAP", "a"}}), ElementsAre("dropped-from-output"));
    EXPECT_EQ(contents_of(grp), (Contents{{"A.MAP", "a"}}));
}

TEST_F(Pack, SparesAnotherModsArchiveUnlessForced) {
    const Contents other{{"GAME.CON", "1"}, {"A.VOC", "2"}, {"THEIRS.MAP", "3"}};
    EXPECT_THAT(
        [&] {
            repack(other, {{"GAME.CON", "4"}, {"A.VOC", "5"}, {"MINE.MAP", "6"}});
        },
        fails_with("it holds THEIRS.MAP"));
    EXPECT_EQ(contents_of(grp), other);
    EXPECT_THAT(pack(mod, true), IsEmpty());
    EXPECT_NE(contents_of(grp), other);
}

TEST_F(Pack, TakesNothingFromAWholeGame) {
    Contents game{{"PALETTE.DAT", "1"}, {"TABLES.DAT", "2"}, {"TILES000.ART", art_of(0, {"a"})}};
    const Contents most = game;
    game.emplace_back("BOOM.VOC", "3");
    EXPECT_THAT([&] { repack(game, most); }, fails_with("it holds BOOM.VOC"));
    EXPECT_THAT(repack(most, game), IsEmpty());
}

TEST_F(Pack, SparesTilesThatAreNowhereElse) {
    EXPECT_THAT(
        [&] {
            repack({{"TILES000.ART", art_of(0, {"a", "b"})}},
                   {{"art/tiles.toml", ""}, {"art/7.png", tile_png("c")}});
        },
        fails_with("it holds tile 0, tile 1"));
}

TEST_F(Pack, IsNotTakenForAddWhenFilesAreNamed) {
    write_archive(grp, {{"A.MAP", "a"}, {"B.MAP", "b"}});
    EXPECT_THAT([&] { pack(folder.write("A.MAP", "edited")); }, fails_with("it holds B.MAP"));
}

TEST_F(Pack, SparesAFileOfAnotherKind) {
    write_mod({{"A.MAP", "a"}});
    write_file(grp, "Thanks for playing");
    EXPECT_THAT([&] { pack(mod); }, fails_with("not the kind of file"));
}

TEST_F(Pack, WritesNothingWhileALinkIsBrokenOrLeadsOut) {
    write_mod({{"A.MAP", "a"}});
    create_symlink(folder.write("diary", "private"), mod / "NOTES.TXT");
    create_symlink(Path("gone"), mod / "B.MAP");
    EXPECT_THAT(pack(mod), ElementsAre("broken-link", "link-leaves-folder"));
    EXPECT_FALSE(exists(grp));

    Findings findings;
    EXPECT_THAT(build::pack({{mod}, true}, grp, false, {.ignore = {"B.MAP"}}, findings),
                ElementsAre("A.MAP", "NOTES.TXT"));
}

TEST_F(Pack, FillsInTilesThatTheBaseKeepsAsPngs) {
    folder.write("game/art/tiles.toml", "");
    folder.write("game/art/0.png", tile_png("a"));
    write_mod({{"tiles.toml", ""}, {"1.png", tile_png("b")}});
    Findings findings;
    build::pack({{mod}}, grp, false, {.base = {folder / "game"}}, findings);
    const Contents packed = contents_of(grp);
    EXPECT_THAT(packed.at(0).second, testing::EndsWith("ab"));
}

TEST_F(Pack, AddsATileAmongThoseOfTheArchive) {
    write_archive(grp, {{"TILES014.ART", art_of(3584, {"a", "", "c"}) + "trailer"}});
    write_mod({{"tiles.toml", ""}, {"3585.png", tile_png("b")}});
    Findings findings;
    EXPECT_THAT(build::add_to_archive({{mod}}, grp, {}, findings).replaced,
                ElementsAre("TILES014.ART"));
    EXPECT_THAT(rules_of(findings), IsEmpty());
    EXPECT_EQ(contents_of(grp),
              (Contents{{"TILES014.ART", art_of(3584, {"a", "b", "c"}) + "trailer"}}));
}

} // namespace
} // namespace mw::test
