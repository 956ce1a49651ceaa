#include "cli/project_file.hpp"

#include "support/blobs.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

const Rule gap{"gap", Severity::warning, "", ""};
const Rule hole{"hole", Severity::error, "", ""};
const Rule seam{"seam", Severity::note, "", ""};

const cli::Command linter{.name = "mapcheck",
                          .options = {cli::target_option, cli::base_option, cli::report_option}};

cli::ProjectFile project(std::string_view toml) {
    return cli::ProjectFile(text_file("modwright.toml", toml));
}

cli::Arguments arguments_from(std::string_view toml, cli::Arguments arguments = {}) {
    project(toml).fill_in(linter, linter.options, arguments);
    return arguments;
}

Report reviewed(std::string_view toml, bool is_check = true) {
    Report report{.findings = {{&gap, {"maps/A.MAP"}, "", {object("wall", 3)}},
                               {&hole, {"MOD.GRP", "B.MAP"}, ""}},
                  .rules = {&gap, &hole},
                  .checked = {{"maps/A.MAP"}, {"MOD.GRP", "B.MAP"}}};
    report.findings[0].map_position = {64, -32};
    Policy policy = project(toml).policy(linter);
    policy.known_rules = {&gap, &hole, &seam};
    apply_policy(policy, report, is_check);
    return report;
}

std::vector<std::string> left_by(std::string_view toml) {
    return rules_of(reviewed(toml).findings);
}

TEST(ProjectFile, TheCommandLineBeatsTheToolsTableWhichBeatsTheTop) {
    constexpr std::string_view toml = "\xEF\xBB\xBFtarget = 'dos'\r\nbase = ['a', 'b']\r\n"
                                      "[mapcheck]\r\ntarget = 'sw'\r\n";
    EXPECT_EQ(arguments_from(toml).text(cli::target_option), "sw");
    EXPECT_THAT(arguments_from(toml).paths(cli::base_option), ElementsAre("a", "b"));
    cli::Arguments typed;
    typed.set(cli::target_option, {"cduke"});
    EXPECT_EQ(arguments_from(toml, typed).text(cli::target_option), "cduke");
}

TEST(ProjectFile, MistakesNameTheirLine) {
    EXPECT_THAT([] { arguments_from("\ntraget = 'dos'"); }, fails_with("did you mean target?"));
    EXPECT_THAT([] { arguments_from("[mapcheck]\nreport = 'x'"); }, fails_with("line 2: report"));
    EXPECT_THAT([] { arguments_from("target ="); }, fails_with("modwright.toml: line 1"));
    EXPECT_THAT([] { reviewed("[rules]\ngap = 'loud'"); }, fails_with("line 2: gap takes"));
    EXPECT_THAT([] { reviewed("[waive]\nrule = 'gap'"); }, fails_with("[[waive]]"));
    EXPECT_THAT([] { reviewed("[[waive]]\nfile = 'A'"); }, fails_with("must name its rule"));
    EXPECT_THAT([] { reviewed("[[waive]]\nrule = 'gap'\nat = [1]"); }, fails_with("[x, y]"));
}

TEST(Policy, RulesAreGradedAndSwitchedOff) {
    const Report report =
        reviewed("[rules]\ngap = 'note'\nhole = 'off'\n[mapcheck.rules]\ngap = 'error'");
    ASSERT_THAT(rules_of(report.findings), ElementsAre("gap"));
    EXPECT_EQ(report.findings[0].severity, Severity::error);
}

TEST(Policy, AnErrorThatStoppedAJobCannotBeSilenced) {
    EXPECT_THAT(rules_of(reviewed("[rules]\ngap = 'off'\nhole = 'off'", false).findings),
                ElementsAre("hole"));
}

TEST(Policy, AWaiverCoversWhatMatchesAllItsFields) {
    for (const char* field : {"", "file = 'a.map'", "file = './maps/*.map'", "file = '?.map'",
                              "object = 'wall:3'", "at = [64, -32]", "file = 'maps\\A.MAP'"})
        EXPECT_THAT(left_by(fmt::format("[[waive]]\nrule = 'gap'\n{}", field)), ElementsAre("hole"))
            << field;
    for (const char* file : {"b.map", "mod.grp", "MOD.GRP:B.MAP"})
        EXPECT_EQ(reviewed(fmt::format("[[waive]]\nrule = 'hole'\nfile = '{}'", file)).waived, 1);
}

TEST(Policy, AWaiverOfOneListedFaultLeavesTheOthers) {
    const auto left_of_two = [](std::string_view toml) {
        Report report{
            .findings = {{&gap, {"A.WAD"}, "", {object("flat", "A"), object("flat", "B")}}}};
        report.findings[0].lists_faults = true;
        apply_policy(project(toml).policy(linter), report, true);
        return report.findings;
    };
    const std::string of_a = "[[waive]]\nrule = 'gap'\nobject = 'flat:a'\n";
    EXPECT_THAT(objects_of(left_of_two(of_a).at(0)), ElementsAre("flat:B"));
    EXPECT_TRUE(left_of_two(of_a + "[[waive]]\nrule = 'gap'\nobject = 'flat:B'").empty());
    EXPECT_TRUE(left_of_two("[[waive]]\nrule = 'gap'").empty());
}

TEST(Policy, AWaiverIsStaleOnlyIfItsFileWasChecked) {
    const Report report = reviewed("[[waive]]\nrule = 'gap'\nfile = 'A.MAP'\nat = [0, 0]");
    ASSERT_THAT(rules_of(report.findings), ElementsAre("gap", "hole", "stale-waiver"));
    EXPECT_EQ(report.findings[2].text_position->line, 1);
    EXPECT_THAT(left_by("[[waive]]\nrule = 'gap'\nfile = 'C.MAP'"), ElementsAre("gap", "hole"));
}

TEST(Policy, OtherToolsRulesAreLeftAlone) {
    EXPECT_THAT(left_by("[rules]\nloop = 'off'\n[[waive]]\nrule = 'loop'\n[conc.rules]\ngap='off'"),
                ElementsAre("gap", "hole"));
    EXPECT_THAT(reviewed("[mapcheck.rules]\nhoel = 'off'").findings.at(2).message,
                testing::HasSubstr("did you mean hole?"));
}

TEST(Policy, ARuleThatWasNotLookedForIsNeitherUnknownNorStale) {
    EXPECT_THAT(
        left_by("[mapcheck.rules]\nstale-waiver = 'error'\n[[mapcheck.waive]]\nrule = 'seam'"),
        ElementsAre("gap", "hole"));
}

} // namespace
} // namespace mw::test
