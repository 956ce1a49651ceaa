#include "cli/explain.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "lint/registry.hpp"

namespace mw::cli {
namespace {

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
    Report report{.lines = {"# Rules"}};
    add_paragraph(report.lines,
                  "`modwright explain all` prints this page, and `--explain RULE` in any program "
                  "one entry of it. Each rule is shown with its usual severity.");
    Value::List rules;
    for (const RuleGroup& group : lint::rule_groups()) {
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

Report explain(std::string_view name) {
    if (equal_ignoring_case(name, "all"))
        return reference();
    const Rule* rule = lint::find_rule(name);
    if (rule == nullptr)
        fail_usage(explain_option.name, "there is no rule {} (--explain all lists them){}", name,
                   did_you_mean(name, lint::all_rules(), &Rule::name));
    Report report{
        .lines = {fmt::format("{} ({}): {}", rule->name, name_of(rule->severity), rule->summary)},
        .data = {{"rules", Value::List(1, rule_value(*rule))}}};
    add_paragraph(report.lines, rule->explanation);
    return report;
}

} // namespace mw::cli
