#include "base/name.hpp"

#include "support/agreement.hpp"
#include "support/run.hpp"

namespace mw::test {
namespace {

namespace fs = std::filesystem;

TEST(Fidelity, EverySceneAgreesWithEDuke32) {
    const Path scenes = source_path("tests/data/scenes");
    const Scratch folder;
    int compared = 0;
    for (const auto& item : fs::directory_iterator(scenes)) {
        if (item.path().extension() != ".map")
            continue;
        const std::string name = item.path().stem();
        std::vector<std::string> arguments{"shoot",    item.path(),
                                           "--base",   scenes / "scenes.grp",
                                           "--def",    scenes / "scenes.def",
                                           "--target", "build",
                                           "-o",       name};
        if (exists(scenes / (name + ".tsv")))
            arguments.insert(arguments.end(), {"--cameras", scenes / (name + ".tsv")});
        const Outcome outcome = run(folder, "render-verify", arguments);
        ASSERT_EQ(outcome.status, 0) << outcome;
        EXPECT_GE(agreement(scenes / (name + ".png"), folder / name / folder.files(name).at(0)), 98)
            << name;
        ++compared;
    }
    EXPECT_EQ(compared, 45);
}

// Shoots every camera in one folder of tests/data, and returns how many frames were compared.
int expect_frames_of_the_game(std::string_view name, const std::vector<std::string>& options) {
    const Path frames = source_path("tests/data") / name;
    const Scratch folder;
    std::vector<std::string> arguments{
        "shoot",     frames, "--base", source_path("tests/data/eduke32/game.grp"),
        "--cameras", frames, "-o",     "shots"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    run(folder, "render-verify", arguments); // Some of the maps smear on purpose.
    int compared = 0;
    for (const auto& item : fs::recursive_directory_iterator(frames)) {
        if (item.path().extension() != ".png")
            continue;
        const Path shot = item.path().lexically_relative(frames);
        EXPECT_GE(agreement(item.path(), folder / "shots" / shot), 99) << shot;
        ++compared;
    }
    return compared;
}

TEST(Fidelity, Duke3DAtRestAgreesWithTheWholeOfEDuke32) {
    EXPECT_EQ(expect_frames_of_the_game("eduke32", {}), 124);
}

TEST(Fidelity, Duke3DAtRestAgreesWithTheWholeOfJFDuke3D) {
    const Path scripts = source_path("tests/data/jfduke/scripts.grp");
    EXPECT_EQ(expect_frames_of_the_game("jfduke", {"--base", scripts, "--target", "jfduke"}), 36);
}

TEST(Fidelity, KensGameAgreesWithEDuke32AfterBeingPackedAgain) {
    SKIP_WITHOUT_CORPUS();
    const Path ken = corpus() / "ken";
    const Scratch folder;
    ASSERT_EQ(run(folder, "grptool", {"extract", ken / "stuff.dat", "-o", "game"}).status, 0);
    for (const auto& item : fs::directory_iterator(ken))
        if (item.path().extension() == ".map")
            folder.write("game" / item.path().filename(), read_file(item.path()).bytes());
    ASSERT_EQ(run(folder, "grptool", {"pack", "game", "-o", "KEN.GRP"}).status, 0);
    const Outcome outcome = run(
        folder, "render-verify",
        {"shoot", "KEN.GRP", "--target", "kenbuild", "--cameras", ken / "frames", "-o", "shots"});
    ASSERT_EQ(outcome.status, 0) << outcome;

    double total = 0;
    for (const std::string& shot : folder.files("shots")) {
        const double score = agreement(ken / "frames" / to_lower(shot), folder / "shots" / shot);
        EXPECT_GE(score, 98) << shot;
        total += score;
    }
    EXPECT_GE(total / 72, 99.5);
}

} // namespace
} // namespace mw::test
