#include "lint/rules/wolf/checks.hpp"

#include "base/text.hpp"
#include "wolf/outline.hpp"

#include <algorithm>
#include <iterator>

namespace mw::lint {

Finding& WolfCheck::report(const Rule& rule, const Cells& cells, std::string_view subject,
                           std::string_view rest, std::vector<Object> codes) {
    const std::string others =
        cells.size() > 1 ? fmt::format(" (and {})", counted(cells.size() - 1, "more cell")) : "";
    Finding& finding = report(
        rule, fmt::format("{} at {},{}{} {}", subject, cells[0].x, cells[0].y, others, rest));
    for (const wolf::Cell cell : cells)
        finding.objects.push_back(object("cell", fmt::format("{},{}", cell.x, cell.y)));
    std::ranges::move(codes, std::back_inserter(finding.objects));
    const Vec2 centre = wolf::centre_of(cells[0]);
    finding.map_position = {centre.x, centre.y};
    return finding;
}

Finding& WolfCheck::report(const Rule& rule, std::string message) {
    return findings.emplace_back(Finding{&rule, origin, std::move(message)});
}

} // namespace mw::lint
