#include "base/parallel.hpp"

#include "support/expect.hpp"

namespace mw::test {
namespace {

TEST(Parallel, KeepsOrderAndThrowsTheFirstFailure) {
    EXPECT_THAT(parallel_map(std::vector{1, 2, 3}, 4, [](int n) { return n * n; }),
                testing::ElementsAre(1, 4, 9));
    const auto fail_from_7 = [](std::size_t i) {
        if (i >= 7)
            fail("item {}.", i);
    };
    EXPECT_THAT([&] { parallel_for(100, 4, fail_from_7); }, fails_with("item 7."));
}

} // namespace
} // namespace mw::test
