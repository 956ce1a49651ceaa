#include "shots/sweep/map_sweep.hpp"

#include <gmock/gmock.h>

namespace mw::test {
namespace {

TEST(SweepBudget, LeavesAnEvenShareOfTheViewsAndSaysSo) {
    shots::SweepBudget budget(2'000'000'000); // So many walls that five views are all it affords.
    Findings findings;
    std::vector first{0, 1};
    budget.ration(first);
    budget.report({"A.MAP"}, findings);
    EXPECT_THAT(first, testing::ElementsAre(0, 1));
    EXPECT_THAT(findings, testing::IsEmpty());

    std::vector second{0, 1, 2, 3, 4, 5, 6, 7, 8};
    budget.ration(second);
    budget.report({"A.MAP"}, findings);
    EXPECT_THAT(second, testing::ElementsAre(0, 3, 6));
    EXPECT_THAT(findings.at(0).message, testing::HasSubstr("6 views were left out"));
}

} // namespace
} // namespace mw::test
