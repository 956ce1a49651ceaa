#include "report/policy.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "report/paths.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace mw {

namespace {

// Whether the pattern fits the path from the start of any of its components.
bool matches_path(const std::string& pattern, const std::string& path) {
    const std::string wanted = Name(pattern.substr(pattern.starts_with("./") ? 2 : 0)).text();
    const std::string whole = Name(path).text();
    return matches_wildcard(wanted, whole) || matches_wildcard("*/" + wanted, whole) ||
           matches_wildcard("*:" + wanted, whole);
}

bool covers_file(const Waiver& waiver, const Origin& origin, const Path& top) {
    if (waiver.file.empty())
        return true;
    const Origin in_project{path_from(top, origin.file), origin.entry};
    // The very path of a file does not stand for its namesakes in other folders.
    if (std::error_code ignored;
        origin.entry.empty() && is_regular_file(top / waiver.file, ignored))
        return Name(path_from(top, (top / waiver.file).string())) == Name(in_project.file);
    return std::ranges::any_of(std::array{origin, in_project}, [&](const Origin& spelling) {
        return matches_path(waiver.file, spelling.describe()) ||
               matches_path(waiver.file, spelling.file);
    });
}

bool names(const Waiver& waiver, const Object& object) {
    return equal_ignoring_case(object.text(), waiver.object);
}

bool covers(const Waiver& waiver, const Finding& finding, const Path& top) {
    const auto& at = finding.map_position;
    if (waiver.at &&
        (!at || std::abs(at->x - waiver.at->x) >= 1 || std::abs(at->y - waiver.at->y) >= 1))
        return false;
    const auto is_named = [&](const Object& object) { return names(waiver, object); };
    return (waiver.object.empty() || std::ranges::any_of(finding.objects, is_named)) &&
           covers_file(waiver, finding.origin, top);
}

class PolicyApplier {
public:
    PolicyApplier(const Policy& policy, Report& report)
        : policy_(policy), report_(report), sought_(checked_rules(report)), known_(sought_) {
        for (const Grade& grade : policy.grades)
            grades_[grade.rule] = grade.severity;
        for (const Waiver& waiver : policy.waivers)
            waivers_[waiver.rule].push_back(&waiver);
        for (const Rule* rule : policy.known_rules)
            known_.insert(rule->name);

        for (const Finding& finding : report.findings)
            known_.insert(finding.rule->name);
        known_.insert({stale_waiver.name, unknown_rule.name});
    }

    // Grades the finding, and keeps it unless it is waived or its rule is off.
    void review(Finding finding) {
        if (waive(finding)) {
            ++report_.waived;
            return;
        }
        if (const auto grade = grades_.find(finding.rule->name); grade != grades_.end()) {
            if (!grade->second)
                return;
            finding.severity = *grade->second;
        }
        report_.findings.push_back(std::move(finding));
    }

    void review_policy() {
        for (const Grade& grade : policy_.grades)
            if (grade.tools_own)
                check_name(grade.rule, grade.line);
        for (const Waiver& waiver : policy_.waivers) {
            if (waiver.tools_own)
                check_name(waiver.rule, waiver.line);
            if (is_stale(waiver))
                report_stale(waiver);
        }
    }

private:
    // Of a list of faults, a waiver that names one takes out only that one.
    bool waive(Finding& finding) {
        const std::string listed_kind = finding.lists_faults ? finding.objects.at(0).kind : "";
        bool waived = false;
        for (const Waiver* waiver : waivers_[finding.rule->name]) {
            if (!covers(*waiver, finding, policy_.top))
                continue;
            used_.insert(waiver);
            const auto taken_out = std::erase_if(finding.objects, [&](const Object& object) {
                return object.kind == listed_kind && names(*waiver, object);
            });
            waived = waived || taken_out == 0 || finding.find(listed_kind) == nullptr;
        }
        return waived;
    }

    bool is_stale(const Waiver& waiver) const {
        return !report_.is_partial && !used_.contains(&waiver) && sought_.contains(waiver.rule) &&
               std::ranges::any_of(report_.checked, [&](const Origin& origin) {
                   return covers_file(waiver, origin, policy_.top);
               });
    }

    void report_stale(const Waiver& waiver) {
        Finding finding =
            about_line(stale_waiver, waiver.line,
                       fmt::format("this waiver of {} covers no finding; delete it", waiver.rule));
        if (waiver.file.empty() || waiver.file.find_first_of("*?") != std::string::npos)
            finding.severity = Severity::note;
        review(std::move(finding));
    }

    void check_name(const std::string& rule, int line) {
        if (!report_.rules.empty() && !known_.contains(rule))
            review(
                about_line(unknown_rule, line,
                           fmt::format("there is no rule {}{}", rule, did_you_mean(rule, known_))));
    }

    Finding about_line(const Rule& rule, int line, std::string message) const {
        Finding finding{&rule, policy_.origin, std::move(message)};
        finding.text_position = {line, 1};
        return finding;
    }

    const Policy& policy_;
    Report& report_;
    std::map<std::string_view, std::optional<Severity>> grades_;
    std::map<std::string_view, std::vector<const Waiver*>> waivers_;
    std::set<std::string_view> sought_;
    std::set<std::string_view> known_;
    std::set<const Waiver*> used_;
};

} // namespace

void apply_policy(const Policy& policy, Report& report, bool is_check) {
    if (policy.grades.empty() && policy.waivers.empty())
        return;
    PolicyApplier applier(policy, report);
    for (Finding& finding : std::exchange(report.findings, {})) {
        if (!is_check && finding.severity == Severity::error)
            report.findings.push_back(std::move(finding));
        else
            applier.review(std::move(finding));
    }
    applier.review_policy();
}

} // namespace mw
