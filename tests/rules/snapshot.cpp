#include "snapshot.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <fstream>
#include <set>

namespace mw::test {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_findings_shown = 4;
constexpr std::size_t most_objects_shown = 8;

// The outcome of the last command.
Outcome run_case(const Scratch& folder, const RuleCase& rule_case) {
    for (const InputFile& file : rule_case.files)
        if (file.is_link)
            create_symlink(Path(file.bytes), folder / file.name);
        else
            folder.write(file.name, std::string_view(file.bytes));
    Outcome outcome;
    for (const std::string_view command : split_words(rule_case.command, "&")) {
        const std::vector<std::string_view> words = split_words(command);
        std::vector<std::string> arguments(words.begin() + 1, words.end());
        arguments.insert(arguments.end(), {"--format", "json"});
        outcome = run(folder, words.front(), arguments);
    }
    return outcome;
}

std::string describe_finding(const Json& finding) {
    std::string where = finding.value("file", "");
    if (finding.contains("archive"))
        where = fmt::format("{}:{}", finding.value("archive", ""), where);
    if (finding.contains("line"))
        where += fmt::format(":{}:{}", finding.value("line", 0), finding.value("column", 0));
    std::string text = fmt::format("{}: {}: {}\n", where, finding.value("severity", ""),
                                   finding.value("message", ""));
    if (const std::string line = finding.value("source_line", ""); !trim(line).empty())
        text += fmt::format("  source: {}\n", trim(line));
    if (const auto objects = finding.value("objects", std::vector<std::string>()); !objects.empty())
        text += fmt::format("  objects: {}\n", listed(objects, most_objects_shown));
    if (finding.contains("amount"))
        text += fmt::format("  amount: {}\n", finding.value("amount", 0.0));
    return text;
}

// The folder has another name in each run.
std::string without_path_of(const Scratch& folder, std::string text) {
    const std::string path = canonical(folder.path()).string() + '/';
    for (std::size_t at = 0; (at = text.find(path, at)) != std::string::npos;)
        text.erase(at, path.size());
    return text;
}

// Baselines do not read messages, so no two findings may differ in those alone.
void expect_told_apart(const std::vector<Json>& findings) {
    std::set<std::string> identities;
    for (Json finding : findings) {
        for (const char* key : {"message", "severity", "amount", "fingerprint"})
            finding.erase(key);
        EXPECT_TRUE(identities.insert(finding.dump()).second) << "found twice: " << finding;
    }
}

} // namespace

InputFile data_file(std::string_view path) {
    return {std::string(leaf_of(path)),
            std::string(read_file(source_path("tests/data") / path).text())};
}

InputFile link_to(std::string target, std::string name) {
    InputFile link(std::move(name), std::move(target));
    link.is_link = true;
    return link;
}

void Rules::fires(std::string_view rules, const RuleCase& rule_case) {
    const Scratch folder;
    const Outcome outcome = run_case(folder, rule_case);
    SCOPED_TRACE(testing::Message() << rule_case.command << '\n' << outcome.err);
    const Json report = Json::parse(outcome.out, nullptr, false);
    ASSERT_TRUE(report.contains("findings")) << "there is no report";

    for (const std::string_view rule : split_words(rules)) {
        std::vector<Json> found;
        std::set<std::string> others;
        for (const Json& finding : report["findings"])
            if (const std::string name = finding["rule"]; name == rule)
                found.push_back(finding);
            else
                others.insert(name);
        ASSERT_FALSE(found.empty()) << rule << " did not fire, unlike " << Json(others);
        expect_told_apart(found);

        snapshot_ += fmt::format("{}{}{}\n$ {}\n", snapshot_.empty() ? "" : "\n", rule_heading,
                                 rule, rule_case.command);
        for (std::size_t i = 0; i < std::min(found.size(), most_findings_shown); ++i)
            snapshot_ += without_path_of(folder, describe_finding(found[i]));
        if (found.size() > most_findings_shown)
            snapshot_ += fmt::format("and {} more\n", found.size() - most_findings_shown);
    }
}

void Rules::TearDown() {
    if (HasFailure() || IsSkipped())
        return;
    const Path path =
        source_path(fmt::format("tests/rules/snapshots/{}.txt",
                                testing::UnitTest::GetInstance()->current_test_info()->name()));
    if (std::getenv("MODWRIGHT_UPDATE_SNAPSHOTS") != nullptr)
        std::ofstream(path, std::ios::binary) << snapshot_;
    const std::string stored = exists(path) ? std::string(read_file(path).text()) : "";
    EXPECT_EQ(stored, snapshot_) << "if the change is meant, run ./dev snapshots";
}

} // namespace mw::test
