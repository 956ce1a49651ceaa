#include "game/doom/open_mods.hpp"

#include "support/doom_files.hpp"
#include "support/pack_folder.hpp"

namespace mw::test {
namespace {

struct OpenDoomMods : testing::Test {
    std::vector<std::shared_ptr<const doom::Mod>> open(const Contents& files,
                                                       const Contents& more_base = {}) {
        LoadOrder base = LoadOrder().with(
            archive_of({{"game.wad", file_of_bytes(tiny_game().bytes())}}, ArchiveKind::zip));
        if (!more_base.empty())
            base.mount(archive_of(more_base, ArchiveKind::zip));
        return doom::open_mods(archive_of(files, ArchiveKind::zip, "mod.zip"), base, {}, findings);
    }

    const std::string map = file_of_bytes(WadBuilder().map_using("MAP01", {"A"}).bytes());
    Findings findings;
};

TEST_F(OpenDoomMods, ABuildAddOnIsNotOneButAPackWithoutMapsIs) {
    EXPECT_THAT(open({{"duke3d.def", ""}, {"textures/a.png", png_file(1)}}), IsEmpty());
    EXPECT_THAT(open({{"readme.txt", ""}}), IsEmpty());
    const auto mods = open({{"textures/a.png", png_file(1)}, {"MAPINFO.map", ""}});
    ASSERT_EQ(mods.size(), 1U);
    EXPECT_THAT(mods[0]->maps(), IsEmpty());
    EXPECT_EQ(mods[0]->target().port, Port::zdoom);
}

TEST_F(OpenDoomMods, ABaseBringsItsWadsAndItsTexturesLump) {
    EXPECT_EQ(shown(open({{"a.wad", map}}, {{"brick.wad", file_of_bytes(pack_of("A", 20).bytes())}})
                        .at(0)
                        ->textures(),
                    "A"),
              20);
    EXPECT_EQ(
        shown(open({{"a.wad", map}}, {{"TEXTURES.txt", definition("A", "P3")}}).at(0)->textures(),
              "A"),
        3);
}

TEST_F(OpenDoomMods, OnlyWadsWithLumpsOfTheirOwnArePlayedApart) {
    const auto mods =
        open({{"a.wad", map},
              {"b.wad", map},
              {"c.wad", file_of_bytes(pack_of("A", 20).map_using("MAP01", {"A"}).bytes())}});
    ASSERT_EQ(mods.size(), 2U);
    EXPECT_EQ(mods[0]->maps().at(1).path, "b/MAP01");
    EXPECT_EQ(shown(mods[0]->textures(), "A"), -1);
    EXPECT_EQ(shown(mods[1]->textures(), "A"), 20);
}

TEST_F(OpenDoomMods, APk3NamesItsMapsByTheirFilesAndLoadsOnlyTheWadsAtItsTop) {
    const auto mods = open({{"mapinfo", ""},
                            {"maps/E1M3.wad", map},
                            {"maps/BAD.wad", "junk"},
                            {"old/pack.wad", file_of_bytes(pack_of("A", 20).bytes())}});
    ASSERT_EQ(mods.size(), 1U);
    EXPECT_EQ(mods[0]->maps().at(0).name, LumpName("E1M3"));
    EXPECT_EQ(shown(mods[0]->textures(), "A"), -1);
    EXPECT_THAT(rules_of(findings), ElementsAre("unreadable-file"));
}

TEST_F(OpenDoomMods, EcwolfsMapIsRefusedByName) {
    const auto wad = WadBuilder()
                         .lump("MAP01")
                         .text("TEXTMAP", "namespace = \"Wolf3D\"; planemap { {0} }")
                         .lump("ENDMAP");
    EXPECT_THAT(open({{"mapinfo", ""}, {"maps/MAP01.wad", file_of_bytes(wad.bytes())}}), IsEmpty());
    EXPECT_THAT(findings.at(0).message, HasSubstr("ECWolf"));
}

} // namespace
} // namespace mw::test
