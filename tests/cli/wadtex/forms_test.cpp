// Packs as source trees and PK3s, and what may be written over.

#include "doom/map_lumps.hpp"
#include "support/doom_files.hpp"
#include "support/pack_folder.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

struct Forms : testing::Test, PackFolder {
    void put_all(const std::string& top, const Contents& files) const {
        for (const auto& [path, text] : files)
            folder.write(Path(top) / path, text);
    }
    Outcome build(const Contents& files, Words options = {}) const {
        put_all("tree", files);
        options.insert(options.begin(), {"build", "tree", "-o", "out.wad"});
        return wadtex(options);
    }
    std::pair<int, int> offsets_of(LumpName name) const {
        const doom::Picture picture = doom::read_picture(wad().find(name)->blob());
        return {picture.left, picture.top};
    }
    doom::TextureSet load_pk3(const std::string& file) const {
        return load_for(Port::zdoom, {wad(base), doom::Wad(Archive::open(folder / file))});
    }
    void put_doommake_project() const {
        put_all(
            "project",
            {{"doommake.script", ""},
             {"src/wadinfo.txt", "Title : A project"},
             {"src/maps/one.wad",
              file_of_bytes(WadBuilder().map_using("MAP01", {"A", "C", "E"}, {"GOO"}).bytes())},
             {"src/maps/one.wad.backup1", "junk"},
             {"src/textures/texture1.txt", "; the IWAD's list goes here"},
             {"src/textures/texture2.txt", "A 8 8\n* PA 0 0"},
             {"src/textures/patches/pa.lmp", patch_file(20)},
             {"src/textures/texture2/b.lmp", patch_file(21)},
             {"src/textures/texture2/c.lmp", patch_file(9)},
             {"src/convert/texture2/cave/c.png", png_file(22)},
             {"src/convert/flats/goo.png", png_file(23, 64, 64)},
             {"src/convert/graphics/title.png", png_file(24)},
             {"src/wads/textures/1.wad", file_of_bytes(pack_of("D", 25).bytes())},
             {"src/wads/textures/2.wad", file_of_bytes(WadBuilder()
                                                           .textures(stock_with({wall("E", "Q")}))
                                                           .patches({{"Q", 26}})
                                                           .bytes())}});
    }
};

TEST_F(Forms, AWaiverOfOneLostTextureLeavesTheOthers) {
    put("a.wad",
        WadBuilder().textures(stock_with({wall("A", "Q"), wall("B", "Q")})).patches({{"Q", 26}}));
    put("b.wad", pack_of("C", 25));
    folder.write("modwright.toml", "[[waive]]\nrule = 'texture-lost'\nobject = 'texture:A'\n");
    const Outcome outcome = wadtex({"check", "a.wad", "b.wad"});
    EXPECT_THAT(outcome.out, HasSubstr("texture:B\""));
    EXPECT_THAT(outcome.out, testing::Not(HasSubstr("texture:A\"")));
}

TEST_F(Forms, DeutexBuildsOnlyWhatItsListNames) {
    const Outcome outcome =
        build({{"wadinfo.txt", "[texture1]\r\nstone\r\nfixes\r\n[flats]\nGOO1 = slime\nGOO2 "
                               "*\n[levels]\nMAP05 draft\n[sprites]\nGONEA0"},
               {"textures/stone.txt", "A 8 8\n* Q 0 0\nB 8 8\n* Q 0 0"},
               {"textures/fixes.txt", "A 8 8\n* R 0 0"},
               {"patches/q.png", png_file(20)},
               {"patches/R.PNG", png_file(21)},
               {"flats/slime.bmp", bmp_file(IndexedImage(64, 64, 22), distinct_palette())},
               {"levels/draft.wad", file_of_bytes(WadBuilder().map_using("E1M1", {"A"}).bytes())},
               {"sshot.png", png_file(23)},
               {"bootstrap/doom2.wad", "junk"}});
    ASSERT_EXITS(outcome, 0);
    EXPECT_THAT(outcome.rules(),
                testing::UnorderedElementsAre("files-ignored", "picture-not-found"));
    EXPECT_THAT(outcome.out, HasSubstr("file:sshot.png"));
    const auto set = load();
    EXPECT_EQ(colour_of(set, "A"), 21);
    EXPECT_EQ(colour_of(set, "B"), 20);
    EXPECT_EQ(colour_of(set, "SSHOT"), -1);
    EXPECT_EQ(colour_of(set, "GOO2", Surface::flat), 22);
    EXPECT_EQ(find_maps(wad()).at(0).name(), LumpName("MAP05"));
}

TEST_F(Forms, DeutexTakesOffsetsFromItsListAndHolesFromAColour) {
    Palette keyed = distinct_palette();
    keyed[7] = {0, 47, 47};
    IndexedImage holed(21, 30, 20);
    holed.at(0, 0) = 7;
    ASSERT_EXITS(
        build({{"lists/one.txt", "[sprites]\nORBSA0\nORBSB0 11 -31 = orbsa0\n[graphics]\nLOGO"},
               {"sprites/orbsa0.png",
                file_of_bytes(write_png(holed, keyed, {.grab = GrabOffset{1, 1}}))},
               {"graphics/logo.png", png_file(20)}},
              {"--wadinfo", "lists/one.txt"}),
        0);
    EXPECT_EQ(offsets_of("ORBSA0"), std::pair(10, 25));
    EXPECT_EQ(offsets_of("ORBSB0"), std::pair(11, -31));
    EXPECT_EQ(offsets_of("LOGO"), std::pair(0, 0));
    EXPECT_EQ(doom::read_picture(wad().find("ORBSA0")->blob()).opaque[0], 0);
}

TEST_F(Forms, ListsThatAreGivenAsLumpsCountAndAnUnnamedListIsNotWritten) {
    const doom::Wad lists = pack_of("A", 20).wad();
    ASSERT_EXITS(build({{"TEXTURE1.lmp", std::string(lists.find("TEXTURE1")->text())},
                        {"PNAMES.lmp", std::string(lists.find("PNAMES")->text())},
                        {"patches/patch.png", png_file(21)}}),
                 0);
    EXPECT_EQ(colour_of(load(), "A"), 21);
    EXPECT_THAT(build({{"loose.png", png_file(22)}}).err, HasSubstr("TEXTURE1 as a lump"));

    ASSERT_EXITS(
        build({{"wadinfo.txt", "[texture2]\nmine"}, {"textures/mine.txt", "B 8 8\n* PATCH 0 0"}}),
        0);
    EXPECT_EQ(wad().find("TEXTURE1"), nullptr);
    EXPECT_EQ(colour_of(load(), "B"), 21);
}

TEST_F(Forms, BuildWarnsOfARepeatedNameAndOfAMissingBase) {
    put_all("tree", {{"texture1.txt", "A 8 8\n* Q 0 0\nA 8 8\n* Q 0 0"},
                     {"patches/q.lmp", patch_file(20)}});
    EXPECT_THAT(bare({"build", "tree", "-o", "out.wad", "--format", "json"}).rules(),
                ElementsAre("repeated-definition", "built-without-base"));
}

TEST_F(Forms, ADoommakeProjectIsAPackWithoutBeingBuilt) {
    put_doommake_project();
    for (const char* input : {"project", "project/src"}) {
        EXPECT_THAT(wadtex({"check", input}).rules(), IsEmpty());
        ASSERT_EXITS(wadtex({"merge", input, "-o", "out.wad"}), 0);
        const auto set = load();
        for (const auto& [name, colour] :
             {std::pair("A", 20), {"B", 21}, {"C", 22}, {"D", 25}, {"E", 26}, {"TITLE", -1}})
            EXPECT_EQ(colour_of(set, name), colour) << name;
        EXPECT_EQ(colour_of(set, "GOO", Surface::flat), 23);
    }
    const Outcome pruned = wadtex({"prune", "project", "-o", "out.wad"});
    EXPECT_EQ(pruned.json()["removed"]["textures"], (Words{"D", "B"}));
    EXPECT_EQ(find_maps(wad()).size(), 1U);
}

TEST_F(Forms, EverySubcommandTakesAFolderAndWritesARealPk3) {
    put_all("mod", {{"textures/cave/a.png", png_file(20)},
                    {"textures/idle.png", png_file(21)},
                    {"inner.wad", file_of_bytes(pack_of("B", 22).bytes())}});
    put("map.wad", udmf_using({"textures/cave/a.png", "B"}));
    ASSERT_EXITS(wadtex({"merge", "mod", "-o", "out.pk3"}), 0);
    EXPECT_EQ(shown(load_pk3("out.pk3"), "B"), 22);
    ASSERT_EXITS(wadtex({"diff", "mod", "out.pk3"}), 0);
    EXPECT_EQ(wadtex({"list", "out.pk3"}).json()["textures"].size(), 3U);
    ASSERT_EXITS(wadtex({"sheet", "out.pk3", "-o", "sheet.png"}), 0);
    ASSERT_EXITS(wadtex({"export", "out.pk3", "-o", "exported"}), 0);
    ASSERT_EXITS(wadtex({"diff", "exported", "out.pk3"}), 0);

    for (int run = 0; run < 2; ++run) {
        const Outcome pruned =
            bare({"prune", "mod", "--maps", "map.wad", "--base", base, "-o", "mod/small.pk3"});
        EXPECT_THAT(pruned.out, testing::AllOf(HasSubstr("removed 1 texture:\n  IDLE"),
                                               HasSubstr("which saves")));
    }
    EXPECT_THAT(contents_of(folder / "mod/small.pk3"),
                ElementsAre(testing::Key("inner.wad"), testing::Key("textures/cave/a.png")));
    EXPECT_THAT(wadtex({"diff", "out.pk3", "mod/small.pk3"}).rules(), ElementsAre("packs-differ"));
}

TEST_F(Forms, OutputsSpareMapsGamesSourcesAndOtherKindsOfFile) {
    put("a.wad", pack_of("A", 20));
    put("maps/castle.wad", WadBuilder().map_using("MAP01", {"A"}));
    put("maps/cellar.wad", WadBuilder().map_using("MAP02", {"A"}));
    put("other.wad", tiny_game());
    put("music.wad", WadBuilder().text("D_RUNNIN", "MThd"));
    folder.write("notes.txt", "mine");
    folder.write("maps/red.png", png_file(20));
    const auto expect_spared = [&](const std::string& file, Words command) {
        const std::string before = folder.read(file);
        command.insert(command.end(), {"-o", file});
        EXPECT_EQ(wadtex(command).status, 2) << file;
        EXPECT_EQ(folder.read(file), before) << file;
    };
    for (const char* file : {"maps/castle.wad", "other.wad", "music.wad", "notes.txt", "a.wad"})
        for (const char* command : {"merge", "sheet"})
            expect_spared(file, {command, "a.wad"});
    expect_spared("base.wad", {"merge", "a.wad", "--force"});
    expect_spared("maps/castle.wad", {"prune", "a.wad", "--maps", "maps", "--force"});
    expect_spared("maps/castle.wad", {"build", "maps", "--force"});
    ASSERT_EXITS(wadtex({"merge", "a.wad", "-o", "notes.txt", "--force"}), 0);
    for (int run = 0; run < 2; ++run)
        ASSERT_EXITS(wadtex({"build", "maps", "-o", "maps/all.wad"}), 0);
}

TEST_F(Forms, TextsMayBeInUtf16) {
    std::string text = "\xFF\xFE";
    for (const char letter : std::string_view("A 8 8\r\n* P3 0 0\r\n"))
        text += {letter, '\0'};
    ASSERT_EXITS(build({{"texture1.txt", text}}), 0);
    EXPECT_EQ(colour_of(load(), "A"), 3);
}

} // namespace
} // namespace mw::test
