#include "lint/vanilla_warnings.hpp"

#include <map>

namespace mw::lint {

void add_vanilla_warnings(Findings& findings, Findings in_vanilla) {
    const auto fault_of = [](const Finding& finding) {
        return std::tuple(finding.rule, finding.origin.describe(),
                          finding.objects.empty() ? "" : finding.objects[0].text());
    };
    std::map<std::tuple<const Rule*, std::string, std::string>, std::size_t> places;
    for (std::size_t place = 0; place < findings.size(); ++place)
        places.emplace(fault_of(findings[place]), place);
    for (Finding& finding : in_vanilla) {
        if (finding.severity != Severity::error)
            continue;
        finding.severity = Severity::warning;
        finding.message += " (a port plays on; --target vanilla makes this an error)";
        const auto known = places.find(fault_of(finding));
        if (known == places.end())
            findings.push_back(std::move(finding));
        else if (findings[known->second].severity != Severity::error)
            findings[known->second] = std::move(finding);
    }
}

} // namespace mw::lint
