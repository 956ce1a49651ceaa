#include "game/buildeng/open_mods.hpp"
#include "game/open_mods.hpp"

#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

build::Mod mod_of(const Contents& own, Port port, const Contents& base = {}) {
    return {{.own = archive_of(own),
             .base = LoadOrder().with(archive_of(base, ArchiveKind::grp, "GAME.GRP"))},
            target_of(port)};
}

TEST(BuildMod, StartsFromTheRootThatTheTargetWould) {
    const Contents files{{"game.con", "actor 1 enda\r\n"},
                         {"EDUKE.CON", "includedefault actor 2 enda"}};
    EXPECT_EQ(mod_of(files, Port::dos).con().game()->program.actors.size(), 1);
    EXPECT_EQ(mod_of(files, Port::eduke32).con().game()->program.actors.size(), 2);
    EXPECT_EQ(mod_of(files, Port::sw).con().game(), nullptr);
}

TEST(BuildMod, EachPartKeepsItsFindingsWhoeverAsksFirst) {
    const Contents files{{"GAME.CON", "setdefname gone.def"}, {"TILES000.ART", "cut"}};
    const build::Mod mod = mod_of(files, Port::eduke32);
    EXPECT_THAT(rules_of(mod.assets().tile_findings()), testing::ElementsAre("unreadable-file"));
    EXPECT_THAT(rules_of(mod.definitions().findings), testing::ElementsAre("missing-file"));
    EXPECT_TRUE(mod.con().findings.empty());
}

TEST(BuildMod, WithoutTheGameOnlyItsOwnFilesSlotsAreKnownToBeEmpty) {
    EXPECT_EQ(mod_of({{"A.MAP", ""}}, Port::dos).known_tiles(), nullptr);
    const build::Mod mod = mod_of({{"TILES014.ART", art_of(3584, {"xy", ""})}}, Port::dos);
    const build::TileSet& tiles = *mod.known_tiles();
    EXPECT_EQ(tiles[3584].width, 2);
    EXPECT_TRUE(tiles[3585].empty());
    EXPECT_FALSE(tiles[900].empty());
}

TEST(BuildMod, AMapsFormatCanSelectAnotherPort) {
    const build::Mod mod = mod_of({}, Port::eduke32);
    EXPECT_EQ(&mod.for_map({.version = 7}), &mod);
    EXPECT_EQ(mod.for_map({.version = 6}).target().port, Port::build);
}

TEST(OpenMods, AnInputThatIsReachedTwiceIsOpenedOnce) {
    const Scratch folder;
    write_archive(folder / "mods/A.GRP", {{"A.MAP", ""}});
    write_archive(folder / "mods/GAME.GRP", {{"TILES000.ART", art_of(0, {"x"})}});
    const OpenInputs inputs = open_mods(std::array{folder / "mods", folder / "mods/./A.GRP"},
                                        {.base = {folder / "mods/GAME.GRP"}});
    EXPECT_TRUE(inputs.mods.empty());
    ASSERT_EQ(inputs.inner.build.size(), 1);
    EXPECT_EQ(inputs.inner.build[0]->maps().size(), 1);
}

} // namespace
} // namespace mw::test
