#include "explain.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "report/policy.hpp"

namespace mw::mapcheck {

const Rule no_maps{"no-maps", Severity::warning, "A folder or archive holds no map.",
                   "Nothing in it was checked. Look whether the path is the one that was meant."};

namespace {

std::vector<RuleGroup> all_groups() {
    static constexpr const Rule* general[] = {&unreadable_file, &no_maps, &stale_waiver,
                                              &unknown_rule};
    std::vector<RuleGroup> groups{{"Files and the project file", general}};
    for (const MapFamily& family : families())
        groups.insert(groups.end(), family.rules.begin(), family.rules.end());
    return groups;
}

// Adds a blank line, then the text broken into lines.
void add_paragraph(std::vector<std::string>& lines, std::string_view text) {
    constexpr std::size_t width = 80;
    lines.insert(lines.end(), 2, "");
    for (const std::string_view word : split_words(text)) {
        if (!lines.back().empty() && lines.back().size() + word.size() >= width)
            lines.emplace_back();
        lines.back() += fmt::format("{}{}", lines.back().empty() ? "" : " ", word);
    }
}

Value rule_value(const Rule& rule) {
    return Value::Object{{"rule", rule.name},
                         {"severity", name_of(rule.severity)},
                         {"summary", rule.summary},
                         {"explanation", rule.explanation}};
}

Report reference() {
    Report report{.lines = {"# mapcheck's rules"}};
    add_paragraph(report.lines,
                  "`mapcheck --explain all` prints this page, and `--explain RULE` one entry of "
                  "it. Each rule is shown with its usual severity.");
    Value::List rules;
    for (const RuleGroup& group : all_groups()) {
        add_paragraph(report.lines, fmt::format("## {}", group.title));
        for (const Rule* rule : group.rules) {
            add_paragraph(report.lines, fmt::format("### {}", rule->name));
            add_paragraph(report.lines, fmt::format("**{}**: {} {}", name_of(rule->severity),
                                                    rule->summary, rule->explanation));
            rules.push_back(rule_value(*rule));
        }
    }
    report.data.push_back({"rules", std::move(rules)});
    return report;
}

} // namespace

std::vector<const Rule*> all_rules() {
    std::vector<const Rule*> rules;
    for (const RuleGroup& group : all_groups())
        rules.insert(rules.end(), group.rules.begin(), group.rules.end());
    return rules;
}

Report explain(std::string_view name) {
    if (name == "all")
        return reference();
    // Two families may each have a rule of one name.
    Report report;
    Value::List rules;
    SpellingHint hint(name);
    for (const Rule* rule : all_rules()) {
        hint.consider(rule->name);
        if (!equal_ignoring_case(rule->name, name))
            continue;
        report.lines.push_back(
            fmt::format("{} ({}): {}", rule->name, name_of(rule->severity), rule->summary));
        add_paragraph(report.lines, rule->explanation);
        rules.push_back(rule_value(*rule));
    }
    if (rules.empty())
        fail("there is no rule {} (--explain all lists them){}", name, hint.suffix());
    report.data.push_back({"rules", std::move(rules)});
    return report;
}

} // namespace mw::mapcheck
