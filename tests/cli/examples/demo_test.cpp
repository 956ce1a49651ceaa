#include "image/png.hpp"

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

} // namespace
} // namespace mw::test
