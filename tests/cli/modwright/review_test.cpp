#include "fixture.hpp"

#include "image/png.hpp"
#include "voxel/model_file.hpp"

#include "support/doom_releases.hpp"
#include "support/voxel_models.hpp"

namespace mw::test {
namespace {

using ModwrightReview = Programs;

TEST_F(ModwrightReview, TellsNewFindingsFromFixedAndStandingOnes) {
    for (const char* name : {"old/A.MAP", "old/B.MAP", "new/B.MAP"})
        folder.write(name, room_with_lost_sprite());
    folder.write("new/A.MAP", room_showing(300));
    const std::string line = "modwright review old new --base game.grp -o new/out --format json";
    shell(line);
    const Outcome outcome = shell(line);
    EXPECT_THAT(outcome.rules(), ElementsAre("tile-missing")) << outcome;
    EXPECT_EQ(outcome.json()["files"].dump(), R"([{"change":"changed","file":"A.MAP"}])");
    EXPECT_EQ(outcome.json()["fixed"][0]["rule"], "sprite-outside-map");
    EXPECT_THAT(folder.read("new/out/index.html"), HasSubstr("Fixed findings (2)"));
    EXPECT_THAT(folder.read("new/out/summary.md"), HasSubstr("### New findings (1)"));
}

TEST_F(ModwrightReview, ComparesWithACommit) {
    folder.write("mod/A.MAP", room_showing(0));
    ASSERT_EQ(shell("git init -q && git add mod && "
                    "git -c user.name=a -c user.email=a@example.org commit -qm a")
                  .status,
              0);
    EXPECT_THAT(rules("modwright review mod --since HEAD --base game.grp"), IsEmpty());
    folder.write("mod/A.MAP", room_showing(300));
    for (const std::string mod : {"mod", "mod/A.MAP"})
        EXPECT_THAT(rules("modwright review --since HEAD --base game.grp " + mod),
                    ElementsAre("tile-missing"));
    EXPECT_THAT(shell("modwright review mod --since nowhere").err, HasSubstr("no version of it"));
}

TEST_F(ModwrightReview, ShowsChangedTilesModelsAndPngs) {
    folder.write("new/title.png", write_png(IndexedImage(2, 2), voxel_palette()));
    folder.write("old/TILES001.ART", art_of(300, {"ab", "cd"}));
    folder.write("new/TILES001.ART", art_of(300, {"ab", "xd", "e"}));
    folder.write("old/lamp.kvx", write_model(solid_block({2, 2, 2}), voxel::Format::kvx));
    folder.write("new/lamp.kvx", write_model(three_arms(), voxel::Format::kvx));
    shell("modwright review old new --base game.grp -o out");
    EXPECT_THAT(folder.read("out/summary.md"),
                HasSubstr("### Tiles (2)\n\n    tile 301: changed\n    tile 302: added\n"));
    const std::string page = folder.read("out/index.html");
    EXPECT_THAT(page.substr(page.find("<h3>tile 301")), HasSubstr("<figcaption>old, 2x1"));
    EXPECT_THAT(page.substr(page.find("<h3>lamp.kvx: changed")), HasSubstr("<figcaption>new"));
    EXPECT_THAT(page.substr(page.find("<h3>title.png: added")), HasSubstr("<figcaption>new"));
    EXPECT_THAT(page, Not(HasSubstr("<h2>Maps")));
}

TEST_F(ModwrightReview, NamesAWadsLumpsWithTheirMap) {
    doom::Map darker = doom_hall();
    darker.sectors[0].light = 96;
    folder.write("old.wad",
                 Release().add_map("MAP02", doom_hall()).add_map("MAP03", darker).bytes());
    folder.write("new.wad",
                 Release().add_map("MAP03", doom_hall()).add_map("MAP02", doom_hall()).bytes());
    EXPECT_EQ(shell("modwright review old.wad new.wad --format json").json()["files"].dump(),
              R"([{"change":"changed","file":"MAP03/SECTORS"}])");
}

} // namespace
} // namespace mw::test
