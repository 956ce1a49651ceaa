#include "report/report.hpp"

#include "base/text.hpp"
#include "target/target.hpp"

#include <algorithm>

namespace mw {

std::set<std::string_view> checked_rules(const Report& report) {
    std::set<std::string_view> names;
    for (const Rule* rule : report.rules)
        names.insert(rule->name);

    return names;
}

std::string names_of(std::span<const Target* const> targets) {
    std::vector<std::string> names;
    for (const Target& target : all_targets())
        if (std::ranges::any_of(targets, [&](const Target* used) {
                return used != nullptr && used->name == target.name;
            }))
            names.emplace_back(target.name);
    return listed(names);
}

std::string closing_line(const Report& report) {
    std::vector<std::string> tally;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
        if (const std::size_t found = count(report.findings, severity); found > 0)
            tally.push_back(counted(found, name_of(severity)));
    if (report.waived > 0)
        tally.push_back(fmt::format("{} waived", report.waived));
    if (report.in_baseline > 0)
        tally.push_back(fmt::format("{} in the baseline", report.in_baseline));
    std::string line = printable(report.summary);
    if (!report.target.empty())
        line += fmt::format(" (target {})", report.target);
    if (!tally.empty())
        line += (line.empty() ? "" : ": ") + listed(tally);
    return line;
}

Value objects_value(const Finding& finding) {
    Value::List objects;
    for (const Object& object : finding.objects)
        objects.emplace_back(object.text());
    return objects;
}

std::string location_of(const Finding& finding) {
    const auto& at = finding.text_position;
    return finding.origin.describe() + (at ? fmt::format(":{}:{}", at->line, at->column) : "");
}

} // namespace mw
