#include "text/sources.hpp"

#include "base/cut_short.hpp"
#include "support/blobs.hpp"

namespace mw::test {
namespace {

using script::Sources;
using testing::ElementsAre;

TEST(Sources, TwoFaultsOnOneLineNameTheirWords) {
    Sources sources;
    const script::FileId file = sources.add_root(text_file("A.CON", "one two\r\n"));
    EXPECT_THAT(objects_of(sources.report(script::missing_file, {file, 0}, "")),
                ElementsAre("word:one"));
    EXPECT_THAT(objects_of(sources.report(script::missing_file, {file, 4}, "")),
                ElementsAre("word:two"));
}

TEST(Sources, WarningsPastTheLimitAreCountedAndErrorsKept) {
    Sources sources;
    const script::Place place{sources.add_root(text_file("A.CON", "x"))};
    for (std::size_t i = 0; i < script::max_findings + 10; ++i)
        sources.report(script::file_name_case, place, "");
    sources.report(script::missing_file, place, "");

    ASSERT_EQ(sources.findings().size(), script::max_findings + 2);
    const Finding& notice = sources.findings()[script::max_findings];
    EXPECT_EQ(notice.rule, &check_cut_short);
    EXPECT_EQ(notice.amount, 10);
    EXPECT_EQ(sources.findings().back().rule, &script::missing_file);
}

TEST(Sources, GivingUpIsSaidOnce) {
    Sources sources;
    const script::Place place{sources.add_root(text_file("A.CON", "x"))};
    for (int i = 0; i < script::max_errors + 10; ++i)
        sources.report(script::missing_file, place, "");
    ASSERT_EQ(sources.findings().size(), script::max_errors + 1);
    EXPECT_THAT(objects_of(sources.findings().back()), ElementsAre("limit:errors"));
}

} // namespace
} // namespace mw::test
