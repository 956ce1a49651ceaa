#include "report/report.hpp"

#include "base/text.hpp"
#include "report/paths.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace mw::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Rule leak{"leak", Severity::warning, "It leaks.", "Plug it."};

Report report_of_leaks(int leaks, Severity severity = Severity::warning) {
    Report report{.summary = "checked"};
    for (int i = 0; i < leaks; ++i)
        report.findings.push_back({&leak, {"A.MAP"}, fmt::format("leak {}", i), {}, severity});
    return report;
}

TEST(TextFormat, ManyFindingsOfOneKindFoldButAreAllCounted) {
    Report report = report_of_leaks(40);
    report.findings.push_back({&leak, {"B.MAP"}, "elsewhere"});
    const std::string text = format_text(report, false, Folding::all);
    EXPECT_THAT(text, HasSubstr("A.MAP: warning: leak 4 [leak]\nA.MAP: warning: 35 more"));
    EXPECT_THAT(text, HasSubstr("elsewhere [leak]\nchecked: 41 warnings\n"));
    EXPECT_EQ(split_lines(format_text(report, false, Folding::none)).size(), 42);
}

TEST(TextFormat, OneFindingIsNeverReplacedByItsCount) {
    EXPECT_THAT(format_text(report_of_leaks(6), false, Folding::all), HasSubstr("leak 5"));
}

TEST(TextFormat, ErrorsCanBeKeptFromFolding) {
    const Report report = report_of_leaks(40, Severity::error);
    EXPECT_THAT(format_text(report, false, Folding::all_but_errors), HasSubstr("leak 39"));
    EXPECT_THAT(format_text(report, false, Folding::all), Not(HasSubstr("leak 39")));
}

TEST(TextFormat, AScriptFindingShowsItsLine) {
    Report report = report_of_leaks(1);
    report.findings[0].text_position = {7, 3, "a leak"};
    EXPECT_THAT(format_text(report, false),
                HasSubstr("A.MAP:7:3: warning: leak 0 [leak]\n    a leak\n      ^\n"));
}

TEST(JsonFormat, AFindingNamesItsArchiveObjectsAndPlace) {
    Report report;
    report.findings.push_back({&leak, {"M.GRP", "A.MAP"}, "bad \xFF byte", {object("wall", 3)}});
    report.findings[0].map_position = {64, -8};
    const auto finding = nlohmann::json::parse(format_json(report))["findings"][0];
    EXPECT_EQ(finding["file"], "A.MAP");
    EXPECT_EQ(finding["archive"], "M.GRP");
    EXPECT_EQ(finding["objects"][0], "wall:3");
    EXPECT_EQ(finding["y"], -8);
}

TEST(GithubFormat, UsersTextCannotStartACommand) {
    Report report{.lines = {" ::stop-commands::x", "a ##[error]"}};
    report.findings.push_back({&leak,
                               {(repository_top() / "./a,b:c.con").string()},
                               "100%\n::error::x",
                               {},
                               Severity::note});
    report.findings[0].text_position = {2, 5};
    const std::string text = format_github(report);
    const auto lines = split_lines(text);
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[0], " \\x3A:stop-commands::x");
    EXPECT_EQ(lines[1], "a ##\\x5Berror]");
    EXPECT_THAT(lines[2],
                testing::StartsWith(
                    "::notice file=a%2Cb%3Ac.con,line=2,col=5,title=leak::a,b:c.con:2:5: 100%25"));
}

TEST(SarifFormat, ResultsPointAtTheirRuleAndFile) {
    Report report = report_of_leaks(2);
    report.findings.push_back(
        {&unreadable_file, {(repository_top() / "my mod.grp").string(), "B.MAP"}, "cut off"});
    const auto run = nlohmann::json::parse(format_sarif(report, "mapcheck", "1.0"))["runs"][0];
    EXPECT_EQ(run["tool"]["driver"]["rules"].size(), 2);
    const auto& result = run["results"][2];
    EXPECT_EQ(result["ruleIndex"], 1);
    EXPECT_EQ(result["level"], "error");
    EXPECT_EQ(result["message"]["text"], "B.MAP: cut off");
    EXPECT_EQ(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
              "my%20mod.grp");
}

} // namespace
} // namespace mw::test
