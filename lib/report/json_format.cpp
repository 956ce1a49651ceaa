#include "report/report.hpp"

namespace mw {
namespace {

void add_view(Value::Object& members, const Viewpoint& view) {
    Value::List moved;
    moved.reserve(view.moved.size());
    for (const auto& [sector, floor, ceiling] : view.moved)
        moved.emplace_back(
            Value::Object{{"sector", sector}, {"floor", floor}, {"ceiling", ceiling}});
    members.push_back(
        {"camera",
         Value::Object{{"x", view.x}, {"y", view.y}, {"z", view.z}, {"angle", view.angle}}});
    members.push_back({"moved", std::move(moved)});
}

} // namespace

Value::Object finding_value(std::string_view rule, const Finding& finding) {
    Value::Object members{
        {"rule", rule}, {"severity", name_of(finding.severity)}, {"file", finding.origin.name()}};
    if (!finding.origin.entry.empty())
        members.push_back({"archive", finding.origin.file});
    if (const auto& at = finding.text_position) {
        members.push_back({"line", at->line});
        members.push_back({"column", at->column});
        if (!at->source_line.empty())
            members.push_back({"source_line", at->source_line});
        if (!at->included_from.empty())
            members.push_back(
                {"included_from", Value::List(at->included_from.begin(), at->included_from.end())});
    }
    if (const auto& at = finding.map_position) {
        members.push_back({"x", at->x});
        members.push_back({"y", at->y});
    }
    if (finding.view)
        add_view(members, *finding.view);
    if (finding.amount)
        members.push_back({"amount", *finding.amount});
    members.push_back({"objects", objects_value(finding)});
    members.push_back({"message", finding.message});
    Value::List alike;
    for (const Finding& other : finding.alike)
        alike.emplace_back(finding_value(rule, other));
    if (!alike.empty())
        members.push_back({"alike", std::move(alike)});
    return members;
}

std::string format_json(const Report& report) {
    Value::Object members{{"summary", report.summary}};
    if (!report.target.empty())
        members.push_back({"target", report.target});
    if (report.waived > 0)
        members.push_back({"waived", report.waived});
    if (report.in_baseline > 0)
        members.push_back({"in_baseline", report.in_baseline});
    members.insert(members.end(), report.data.begin(), report.data.end());
    Value::List findings;
    findings.reserve(report.findings.size());
    for (const Finding& finding : report.findings)
        findings.emplace_back(finding_value(finding.rule->name, finding));
    members.push_back({findings_format_key, findings_format});
    members.push_back({"findings", std::move(findings)});
    return to_json(std::move(members));
}

} // namespace mw
