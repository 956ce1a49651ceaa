#include "snapshot.hpp"

#include "base/text.hpp"
#include "lint/registry.hpp"
#include "support/paths.hpp"

#include <gmock/gmock.h>

#include <set>

namespace mw::test {
namespace {

std::set<std::string> names_of_snapshot_tests() {
    std::set<std::string> names;
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    for (int i = 0; i < all.total_test_suite_count(); ++i)
        if (const testing::TestSuite& suite = *all.GetTestSuite(i);
            suite.name() == std::string_view("Rules"))
            for (int test = 0; test < suite.total_test_count(); ++test)
                names.emplace(suite.GetTestInfo(test)->name());
    return names;
}

// A test holds its snapshot to be true, so a rule that is in one has fired.
TEST(RuleCoverage, ATestMakesEveryRuleFire) {
    const std::set<std::string> tests = names_of_snapshot_tests();
    std::set<std::string> fired;
    for (const Path& path :
         std::filesystem::directory_iterator(source_path("tests/rules/snapshots"))) {
        EXPECT_TRUE(tests.contains(path.stem().string())) << "no test has " << path;
        const Blob snapshot = read_file(path);
        for (const std::string_view line : split_lines(snapshot.text()))
            if (line.starts_with(rule_heading))
                fired.emplace(line.substr(rule_heading.size()));
    }
    std::vector<std::string_view> without_case;
    for (const Rule* rule : lint::all_rules())
        if (!fired.contains(std::string(rule->name)))
            without_case.push_back(rule->name);
    EXPECT_THAT(without_case, testing::IsEmpty()) << "give each a case in tests/rules";
    for (const std::string& name : fired)
        EXPECT_NE(lint::find_rule(name), nullptr) << name << " is not in the registry";
}

} // namespace
} // namespace mw::test
