#include "image/png.hpp"

#include "support/art.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

#include <set>

namespace mw::test {
namespace {

using testing::HasSubstr;

TEST(Demo, RunsTheMainJobCleanlyAndCanBeRunAgain) {
    const Scratch folder;
    for (int round = 0; round < 2; ++round) {
        const Outcome outcome = run_program(folder, source_path("examples/demo"),
                                            {program_path("grptool").parent_path(), "my demo"});
        ASSERT_EQ(outcome.status, 0) << outcome;
        EXPECT_THAT(outcome.out, HasSubstr("6 patches (1 renamed)"));
        EXPECT_THAT(outcome.out, HasSubstr("[nextwall-window]"));
        EXPECT_THAT(outcome.out, testing::Not(HasSubstr("warning")));
    }
    const PngImage shot = read_png(read_file(folder / "my demo/shots/garden.png"));
    const std::set<int> colours(shot.indices.begin(), shot.indices.end());
    EXPECT_GT(colours.size(), 200U);
    EXPECT_FALSE(colours.contains(255)) << "a pixel was left unpainted";
}

TEST(Demo, EveryToolSeesTheFoldersPngTilesAsItDoesThePackedOnes) {
    const Scratch folder;
    const std::string mod = source_path("examples/cloister").string();
    ASSERT_EQ(run(folder, "grptool", {"pack", mod, "-o", "MOD.GRP"}).status, 0);
    ASSERT_EQ(run(folder, "render-verify", {"shoot", "MOD.GRP", "-o", "shots"}).status, 0);
    const Outcome shots = run(folder, "render-verify", {"check", mod, "--against", "shots"});
    EXPECT_EQ(shots.status, 0) << shots;

    folder.write("game/TILES000.ART", art_of(0, {"a"}));
    const auto findings_in = [&](const std::string& input) {
        return run(folder, "mapcheck", {input, "--base", "game", "--format", "json"}).rules();
    };
    EXPECT_EQ(findings_in(mod), findings_in("MOD.GRP"));

    for (const auto& [base, model] : {std::pair(mod, "a.kvx"), {"MOD.GRP", "b.kvx"}})
        ASSERT_EQ(
            run(folder, "kvxconv", {"from-tile", "--tile", "3610", "--base", base, "-o", model})
                .status,
            0);
    EXPECT_EQ(folder.read("a.kvx"), folder.read("b.kvx"));
}

TEST(Demo, ShotsOfAFolderLeaveOutThePngsThatPackingIgnores) {
    const Scratch folder;
    std::filesystem::copy(source_path("examples/cloister"), folder / "mod",
                          std::filesystem::copy_options::recursive);
    ASSERT_EQ(run(folder, "render-verify", {"shoot", "mod", "-o", "shots"}).status, 0);
    folder.write("mod/art/0001-draft.png", "not finished");
    const auto check = [&] {
        return run(folder, "render-verify", {"check", "mod", "--against", "shots"});
    };
    EXPECT_THAT(check().out, HasSubstr("0001-draft.png"));
    folder.write("mod/.grpignore", "*-draft.png\n");
    EXPECT_THAT(check().out, testing::Not(HasSubstr("0001-draft.png")));
}

} // namespace
} // namespace mw::test
