#include "support/doom_maps.hpp"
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
    EXPECT_EQ(outcome.rules().size(), 2) << outcome;
    EXPECT_EQ(outcome.json()["maps"], 2);
    EXPECT_EQ(outcome.json()["target"], "zdoom");
}

} // namespace
} // namespace mw::test
