#include "fixture.hpp"

#include "support/doom_releases.hpp"

namespace mw::test {
namespace {

class DoomTrees : public Programs {
protected:
    DoomTrees() {
        folder.write("game.wad", tiny_iwad());
        folder.write("mod/flats/moss.lmp", Bytes(doom::flat_bytes));
    }

    static Bytes mossy_map() {
        doom::Map map = doom_hall();
        map.sectors[0].floor_flat = "LICHEN";
        return Release().add_map("MAP01", map).bytes();
    }
    Outcome check(const std::string& options = "") const {
        return shell("modwright check mod --base game.wad --format json " + options);
    }
    void expect_only_maps_read() const {
        const Outcome outcome = check();
        EXPECT_EQ(outcome.json()["target"], "mbf21");
        EXPECT_EQ(outcome.json()["maps"], 1);
        EXPECT_THAT(outcome.rules(), ElementsAre("names-not-checked"));
        EXPECT_THAT(outcome.out, HasSubstr("its own scripts must build"));
    }
};

TEST_F(DoomTrees, DeuTexsListMayHaveAnotherName) {
    folder.write("mod/levels/first.wad", mossy_map());
    folder.write("mod/wadinfo_mine.txt", "[levels]\nMAP01 = first\n");
    EXPECT_EQ(check().json()["target"], "mbf21");
    EXPECT_THAT(check().rules(), ElementsAre("unknown-flat"));
}

TEST_F(DoomTrees, APatchOrATableOfAnimationsIsNoList) {
    folder.write("mod/levels/first.wad", mossy_map());
    folder.write("mod/defswani.txt", "[FLATS]\n[TEXTURES]\n");
    folder.write("mod/notes.txt", "[SOUNDS]\n[SPRITES]\n");
    EXPECT_EQ(check().json()["maps"], 1);
    EXPECT_THAT(check().rules(), Contains("unknown-flat"));
}

TEST_F(DoomTrees, OfOneWithAListToPreprocessOnlyTheMapsAreRead) {
    folder.write("mod/levels/map01.wad", mossy_map());
    folder.write("mod/bootstrap/doom2.wad", WadBuilder().textures({wall("A", "B")}).bytes());
    folder.write("mod/buildcfg.txt", "[levels]\n#ifdef PHASE2\nMAP01\n#endif\n");
    expect_only_maps_read();
}

TEST_F(DoomTrees, ThereALevelIsNamedByItsFile) {
    doom::Map map = doom_hall();
    map.sectors[1].heights.floor = 128;
    map.sectors[1].tags = {666};
    map.things.push_back({.position = {96, 64}, .type = 67}); // A mancubus, whom MAP07 waits for.
    folder.write("mod/buildcfg.txt", "[levels]\n#ifdef PHASE2\nMAP07\n#endif\n");
    folder.write("mod/levels/map07.wad", Release().add_map("MAP01", map).bytes());
    EXPECT_EQ(check().status, 0) << check();
    std::filesystem::rename(folder / "mod/levels/map07.wad", folder / "mod/levels/map08.wad");
    EXPECT_THAT(check().rules(), Contains("exit-unreachable"));
}

TEST_F(DoomTrees, SoItIsWithAScriptForWadMerge) {
    folder.write("mod/maps/MAP01.wad", mossy_map());
    EXPECT_EQ(check().json()["target"], "zdoom");
    folder.write("mod/build.txt", "create w\r\nmergedir w maps\r\nfinish w out.wad\r\n");
    expect_only_maps_read();
}

TEST_F(DoomTrees, TheGamesMapsMayLoseTexturesIfNoExitLeadsToThem) {
    std::filesystem::remove_all(folder / "mod");
    folder.write("mod/art.wad",
                 WadBuilder()
                     .textures({wall("DUMMY", "PWALL"), wall("SKY1", "PSKY", 64, 128),
                                wall("STEP", "PSTEP", 64, 128)})
                     .bytes());
    const auto maps_that_lose = [&](doom::Map map) {
        for (doom::Sidedef& side : map.sides)
            if (side[doom::Part::middle].texture == "WALL")
                side[doom::Part::middle].texture = "STEP";
        folder.write("mod/maps.wad", Release().add_map("MAP01", map).bytes());
        std::vector<std::string> verdicts;
        const auto report = check("--target vanilla --quick").json();
        for (const auto& finding : report["findings"])
            if (finding["rule"] == "map-loses-textures")
                verdicts.push_back(fmt::format("{} {}", finding["severity"].get<std::string>(),
                                               finding["file"].get<std::string>()));
        return verdicts;
    };
    EXPECT_THAT(maps_that_lose(doom_hall()), ElementsAre("error MAP02"));
    EXPECT_THAT(maps_that_lose(doom_rooms(1)), ElementsAre("note MAP02"));
}

} // namespace
} // namespace mw::test
