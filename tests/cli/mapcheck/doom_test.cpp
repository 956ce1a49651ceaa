#include "support/doom_halls.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

TEST(MapcheckDoom, FreedoomHasNoErrors) {
    if (!exists(freedoom1))
        GTEST_SKIP() << "needs the package freedoom";
    const Scratch folder;
    for (const char* target : {"boom", "vanilla"}) {
        const Outcome outcome = run(folder, "mapcheck", {freedoom1, freedoom2, "--target", target});
        EXPECT_EQ(outcome.status, 0) << outcome;
        EXPECT_THAT(outcome.out, testing::HasSubstr("checked 68 maps"));
    }
}

TEST(MapcheckDoom, NamesAreCheckedAgainstTheBaseAndThePacksBesideTheMaps) {
    const Scratch folder;
    doom::Map map = doom_rooms(1);
    map.sectors[0].floor_flat = "MOSS";
    folder.write("game.wad", tiny_game().bytes());
    folder.write("mod/level.wad", map_wad(map).bytes());
    folder.write("mod/pack.wad", WadBuilder().flats({{"MOSS", 1}}).bytes());
    const auto rules = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "json"});
        return run(folder, "mapcheck", arguments).rules();
    };
    EXPECT_THAT(rules({"mod/level.wad"}), testing::ElementsAre("names-not-checked"));
    EXPECT_THAT(rules({"mod/level.wad", "--base", "game.wad"}),
                testing::ElementsAre("unknown-flat"));
    EXPECT_THAT(rules({"mod", "--base", "game.wad"}), testing::IsEmpty());
}

TEST(MapcheckDoom, AFolderIsCheckedOncePastItsDamagedFiles) {
    const Scratch folder;
    doom::Map map = doom_rooms(1);
    map.format = doom::MapFormat::udmf;
    folder.write("game.wad", tiny_game().bytes());
    folder.write("mod/a.wad", map_wad(map).bytes());
    folder.write("mod/cut.wad", ByteView(map_wad(map).bytes()).first(40));
    folder.write("mod/typo.wad", WadBuilder().lump("MAP01").text("TEXTMAP", "vertex {").bytes());
    const Outcome outcome =
        run(folder, "mapcheck", {"mod", "--base", "game.wad", "--format", "json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.rules(),
                testing::ElementsAre("unreadable-file", "play-not-judged", "unreadable-file"));
    EXPECT_EQ(outcome.json()["maps"], 2);
    EXPECT_EQ(outcome.json()["target"], "zdoom");
}

TEST(MapcheckDoom, TheRouteIsPrintedListedAndDrawn) {
    const Scratch folder;
    DoomHall hall{{512, {}}, {16, shut_door}, {512, {}}};
    hall.box(256, 256, 384, 384, {.floor = 128});
    hall.thing(5, 256, 128);
    hall.door(512, 26);
    const int exit = hall.exit();
    folder.write("a.wad", map_wad(hall.map()).bytes());

    EXPECT_THAT(run(folder, "mapcheck", {"a.wad", "--route"}).out,
                testing::HasSubstr("1. take the blue keycard (thing 1)"));
    const auto routes =
        run(folder, "mapcheck", {"a.wad", "--route", "--report", "a.html", "--format", "json"})
            .json()["routes"];
    ASSERT_EQ(routes.size(), 1);
    EXPECT_EQ(routes[0]["map"], "MAP01");
    EXPECT_EQ(routes[0]["steps"].back()["objects"][0], fmt::format("line:{}", exit));
    const std::string page = folder.read("a.html");
    EXPECT_THAT(page, testing::HasSubstr("<li>take the blue keycard (thing 1)</li>"));
    EXPECT_THAT(page, testing::HasSubstr("<path class=\"unreached\" d=\"M"));
}

} // namespace
} // namespace mw::test
