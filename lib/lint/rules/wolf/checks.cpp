#include "lint/rules/wolf/checks.hpp"

#include "base/text.hpp"
#include "wolf/outline.hpp"

namespace mw::lint {

Finding& WolfCheck::report(const Rule& rule, const Cells& cells, std::string_view subject,
                           std::string_view rest) {
    constexpr std::size_t most_named = 16;
    const std::string others =
        cells.size() > 1 ? fmt::format(" (and {})", counted(cells.size() - 1, "more cell")) : "";
    Finding& finding = report(
        rule, fmt::format("{} at {},{}{} {}", subject, cells[0].x, cells[0].y, others, rest));
    for (const wolf::Cell cell : std::span(cells).first(std::min(cells.size(), most_named)))
        finding.objects.push_back(object("cell", fmt::format("{},{}", cell.x, cell.y)));
    const Vec2 centre = wolf::centre_of(cells[0]);
    finding.map_position = {centre.x, centre.y};
    return finding;
}

Finding& WolfCheck::report(const Rule& rule, std::string message) {
    return findings.emplace_back(Finding{&rule, origin, std::move(message)});
}

} // namespace mw::lint
