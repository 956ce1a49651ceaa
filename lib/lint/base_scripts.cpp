#include "lint/base_scripts.hpp"

#include "base/text.hpp"
#include "script/rules.hpp"

#include <algorithm>
#include <set>

namespace mw::lint {
namespace {

bool is_warning_on_a_line(const Finding& finding) {
    return finding.severity == Severity::warning && finding.text_position;
}

std::pair<const Rule*, std::string> rule_and_words(const Finding& finding) {
    std::string words;
    for (const std::string_view word : split_words(finding.text_position->source_line))
        words.append(word).push_back(' ');
    return {finding.rule, std::move(words)};
}

void demote_inherited(Findings& findings, const build::GameScript& stock) {
    std::set<std::pair<const Rule*, std::string>> inherited;
    const script::Sources sources = stock.with_named_files();
    for (const Finding& finding : sources.findings())
        if (is_warning_on_a_line(finding))
            inherited.insert(rule_and_words(finding));
    for (Finding& finding : findings)
        if (is_warning_on_a_line(finding) && inherited.contains(rule_and_words(finding))) {
            finding.severity = Severity::note;
            finding.message += " (as in the game's own script)";
        }
}

void merge_undefined_names(Findings& findings, const build::GameScript& stock) {
    const std::vector<Origin> stock_files = stock.sources.files();
    const auto is_missed = [&](const Finding& finding) {
        return finding.rule == &script::undefined_name &&
               std::ranges::count(stock_files, finding.origin) > 0;
    };
    if (std::ranges::count_if(findings, is_missed) < 2)
        return;
    const auto first = std::ranges::find_if(findings, is_missed);
    std::vector<std::string> names{first->objects.front().name()};
    for (const Finding& other : std::span(first + 1, findings.end()))
        if (is_missed(other)) {
            names.push_back(other.objects.front().name());
            first->objects.push_back(other.objects.front());
        }
    first->lists_faults = true;
    first->message = fmt::format("the game's scripts use {}, which the add-on's no longer define; "
                                 "its scripts may be copies from another version of the game",
                                 listed(names, 5));
    findings.erase(std::remove_if(first + 1, findings.end(), is_missed), findings.end());
}

} // namespace

void weigh_against_base(Findings& findings, const build::Mod& game) {
    if (findings.empty() || game.con().game() == nullptr)
        return;
    merge_undefined_names(findings, *game.con().game());
    if (std::ranges::any_of(findings, is_warning_on_a_line))
        demote_inherited(findings, *game.con().game());
}

} // namespace mw::lint
