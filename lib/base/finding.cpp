#include "base/finding.hpp"

#include "base/cut_short.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace mw {

const Rule unreadable_file{
    "unreadable-file", Severity::error, "A file is cut off, damaged or of another format.",
    "The game cannot load it either, and nothing else in it could be checked. Restore it from a "
    "backup, or save it again from the program that made it."};

const Rule stale_waiver{
    "stale-waiver", Severity::warning, "A waiver in the project file covers no finding.",
    "The fault was fixed, or the object that it names was moved or renumbered. Left in place, the "
    "waiver could hide a new fault. Delete it, or point it at the finding again. A waiver that "
    "names no single file gets only a note, since it may cover files that this run left out."};

const Rule unknown_rule{
    "unknown-rule", Severity::note, "A tool's table in the project file names a rule it lacks.",
    "The grade or waiver has no effect on this tool. Correct the name, or move it to the table of "
    "the tool that has the rule."};

constexpr const Rule* general[] = {&unreadable_file, &check_cut_short, &stale_waiver,
                                   &unknown_rule};
const RuleGroup general_rules{"Files and the project file", general};

std::string Object::name() const {
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, id);
}

std::string Object::text() const {
    const std::string own = name();
    return own.empty() ? kind : kind + ':' + own;
}

const Object* Finding::find(std::string_view kind) const {
    const auto found = std::ranges::find(objects, kind, &Object::kind);
    return found == objects.end() ? nullptr : &*found;
}

void append(std::vector<const Rule*>& to, const RuleGroup& group) {
    to.insert(to.end(), group.rules.begin(), group.rules.end());
}

std::string_view name_of(Severity severity) {
    constexpr std::string_view names[] = {"note", "warning", "error"};
    return names[static_cast<int>(severity)];
}

void append(Findings& to, Findings more) {
    std::ranges::move(more, std::back_inserter(to));
}

void drop_repeats(Findings& findings) {
    std::unordered_set<std::string> seen;
    std::erase_if(findings, [&](const Finding& finding) {
        const auto& at = finding.text_position;
        return !seen.insert(fmt::format("{} {}:{}:{}:{}", finding.rule->name,
                                        finding.origin.describe(), at ? at->line : 0,
                                        at ? at->column : 0, finding.message))
                    .second;
    });
}

std::size_t count(std::span<const Finding> findings, Severity severity) {
    return std::ranges::count(findings, severity, &Finding::severity);
}

bool has_errors(std::span<const Finding> findings) {
    return count(findings, Severity::error) > 0;
}

Finding unreadable(const Error& error) {
    if (const auto* usage = dynamic_cast<const UsageError*>(&error))
        throw UsageError(*usage);
    return {&unreadable_file, error.origin(), error.cause()};
}

} // namespace mw
