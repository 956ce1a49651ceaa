#include "report/causes.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace mw {
namespace {

using Cause = std::tuple<const Rule*, Severity, std::string, std::string>;

Cause cause_of(const Finding& finding) {
    return {finding.rule, finding.severity, finding.origin.describe(), finding.cause};
}

Object whereabouts(const Finding& finding) {
    return finding.text_position ? object("line", finding.text_position->line)
                                 : finding.objects.at(0);
}

void name_the_alike(Finding& finding) {
    constexpr std::size_t most_named = 4;
    std::set<std::string> objects;
    for (const Object& object : finding.objects)
        objects.insert(object.text());
    std::set<std::string> named{whereabouts(finding).text()};
    std::vector<std::string> places;
    for (const Finding& other : finding.alike) {
        for (const Object& object : other.objects)
            if (objects.insert(object.text()).second)
                finding.objects.push_back(object);
        if (const Object place = whereabouts(other); named.insert(place.text()).second)
            places.push_back(place.name());
    }
    finding.message += places.empty()
                           ? fmt::format(" (and {} more like it there)", finding.alike.size())
                           : fmt::format(" (likewise {}{} {})", whereabouts(finding).kind,
                                         places.size() > 1 ? "s" : "", listed(places, most_named));
}

} // namespace

Findings merge_by_cause(Findings findings) {
    Findings merged;
    std::map<Cause, std::size_t> firsts;
    for (Finding& finding : findings) {
        const std::size_t first =
            finding.cause.empty()
                ? merged.size()
                : firsts.try_emplace(cause_of(finding), merged.size()).first->second;
        (first == merged.size() ? merged : merged[first].alike).push_back(std::move(finding));
    }
    for (Finding& finding : merged)
        if (!finding.alike.empty())
            name_the_alike(finding);
    return merged;
}

std::size_t count_causes(std::span<const Finding> findings) {
    std::set<Cause> causes;
    return std::ranges::count_if(findings, [&](const Finding& finding) {
        return finding.cause.empty() || causes.insert(cause_of(finding)).second;
    });
}

} // namespace mw
