#include "support/doom_releases.hpp"
#include "support/run.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

Outcome check_release(const Release& release, std::vector<std::string> options = {}) {
    const Scratch folder;
    folder.write("game.wad", tiny_iwad());
    folder.write("mod.wad", release.bytes());
    options.insert(options.begin(), {"check", "mod.wad", "--base", "game.wad", "--format", "json"});
    return run(folder, "modwright", options);
}

TEST(DoomTarget, IsMbf21UnlessTheModOrTheUserNamesAnother) {
    const Release release = Release().add_map("MAP01", doom_hall());
    EXPECT_EQ(check_release(release).json()["target"], "mbf21");
    EXPECT_EQ(check_release(release).json()["least_target"], "vanilla");
    for (const auto& [word, target] : {std::pair{"vanilla", "vanilla"},
                                       {"Boom", "boom"},
                                       {"mbf", "mbf21"},
                                       {"boom\n", "mbf21"}}) {
        const Release with_lump = Release(release).add("COMPLVL", word);
        EXPECT_EQ(check_release(with_lump).json()["target"], target);
        EXPECT_EQ(check_release(with_lump, {"--target", "zdoom"}).json()["target"], "zdoom");
    }
    EXPECT_EQ(check_release(Release(release).add("DECORATE", "")).json()["target"], "zdoom");
}

TEST(DoomTarget, VanillaByComplvlOnlyWarnsOfVanillasLimits) {
    const Release release = Release().add_sprites({"BAR1D0"}).add("COMPLVL", "vanilla");
    const Outcome outcome = check_release(release);
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.out, testing::HasSubstr("--target vanilla"));
    EXPECT_EQ(check_release(release, {"--target", "vanilla"}).status, 1);
}

TEST(DoomTarget, AnUnknownGameIsRefused) {
    const Outcome outcome = check_release(Release().add("NOTE"), {"--game", "quake"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::HasSubstr("heretic"));
}

} // namespace
} // namespace mw::test
