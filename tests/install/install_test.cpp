#include "support/expect.hpp"
#include "support/run.hpp"

namespace mw::test {
namespace {

TEST(Install, GivesToolsThatRunTheDemoAndAPackageThatReadsItsGrp) {
    const Scratch folder;
    const auto succeed = [&](const Path& program, const std::vector<std::string>& arguments) {
        const Outcome outcome = run_program(folder, program, arguments);
        EXPECT_EQ(outcome.status, 0) << outcome;
        return outcome.out;
    };
    succeed(MW_CMAKE, {"--install", MW_BUILD_DIR, "--prefix", folder / "first"});
    std::filesystem::rename(folder / "first", folder / "moved");
    const Path examples = folder / "moved/share/doc/modwright/examples";

    succeed(examples / "demo", {"moved/bin", "demo"});

    succeed(MW_CMAKE, {"-S", examples / "library", "-B", "user", "-G", "Ninja",
                       std::string("-DCMAKE_CXX_COMPILER=") + MW_CXX,
                       std::string("-DCMAKE_CXX_FLAGS=") + MW_CXX_FLAGS,
                       "-DCMAKE_PREFIX_PATH=" + (folder / "moved").string()});
    succeed(MW_CMAKE, {"--build", "user"});
    const Blob script = read_file(examples / "cloister/GAME.CON");
    EXPECT_THAT(succeed(folder / "user/list_archive", {"demo/CLOISTER.GRP"}),
                testing::HasSubstr(fmt::format("GAME.CON {} {:08X}\n", script.bytes().size(),
                                               crc32(script.bytes()))));
}

} // namespace
} // namespace mw::test
