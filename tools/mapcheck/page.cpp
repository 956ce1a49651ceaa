#include "page.hpp"

#include "report/html.hpp"

#include <algorithm>
#include <map>

namespace mw::mapcheck {
namespace {

constexpr std::string_view plan_style = R"(<style>
.map { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 1.5rem; align-items: start }
.map svg { position: sticky; top: 1rem; width: 100%; max-height: 92vh; outline: 1px solid var(--line) }
.map path { fill: none; stroke: currentColor; vector-effect: non-scaling-stroke }
.map .passage { opacity: .3 }
.map circle { fill: var(--tone); opacity: .85 }
.map text { fill: #fff; font: bold 13px system-ui; text-anchor: middle; dominant-baseline: central }
.map .findings { margin: 0 }
.map li a { color: inherit; text-decoration: none }
.map li:target { background: var(--line) }
.map g:target circle { stroke: var(--tone); stroke-width: 30; stroke-opacity: .35 }
</style>
)";

// Fits a plan, and the findings on it, into a picture of this many units across.
class Frame {
public:
    static constexpr double side = 1000;
    static constexpr double margin = 24;

    explicit Frame(const Plan& plan)
        : plan_(plan), bounds_(plan.bounds()),
          scale_(side / std::max({bounds_.size().x, bounds_.size().y, 1.0})) {}

    Vec2 size() const { return bounds_.size() * scale_ + Vec2{2 * margin, 2 * margin}; }

    // What lies far outside the walls is held at the edge of the picture.
    Vec2 place(Vec2 point) const {
        const Vec2 at = (plan_.upright(point) - bounds_.low) * scale_ + Vec2{margin, margin};
        return {std::clamp(at.x, margin / 2, size().x - margin / 2),
                std::clamp(at.y, margin / 2, size().y - margin / 2)};
    }

private:
    const Plan& plan_;
    Bounds bounds_;
    double scale_;
};

std::string path_of(const Plan& plan, const Frame& frame, bool solid) {
    std::string steps;
    std::optional<Vec2> pen;
    for (const Plan::Line& line : plan.lines) {
        if (line.is_solid != solid || line.is_back)
            continue;
        const Vec2 from = frame.place(line.from);
        const Vec2 to = frame.place(line.to);
        if (pen != line.from)
            steps += fmt::format("M{:.1f} {:.1f}", from.x, from.y);
        steps += fmt::format("L{:.1f} {:.1f}", to.x, to.y);
        pen = line.to;
    }
    return fmt::format("<path class=\"{}\" d=\"{}\"/>\n", solid ? "solid" : "passage", steps);
}

// Errors and warnings carry their number in the list; notes are dots.
std::string marker(const Finding& finding, const Frame& frame, std::string_view id, int number) {
    const Vec2 at = frame.place({finding.map_position->x, finding.map_position->y});
    const bool is_note = finding.severity == Severity::note;
    return fmt::format(
        R"svg(<g id="m{0}" class="{1}" transform="translate({2:.1f} {3:.1f})"><a href="#f{0}">)svg"
        "<title>{4}</title><circle r=\"{5}\"/><text>{6}</text></a></g>\n",
        id, name_of(finding.severity), at.x, at.y, html::escape(finding.message), is_note ? 4 : 11,
        is_note ? "" : std::to_string(number));
}

std::string section_of(const NamedPlan& map, std::size_t map_number, Findings findings) {
    const std::string heading = fmt::format("<h2>{}</h2>\n", html::escape(map.origin.describe()));
    if (map.plan.lines.empty())
        return heading + html::finding_list(findings);
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    const Frame frame(map.plan);
    std::vector<std::string> markers;
    std::string items;
    int number = 0;
    for (const Finding& finding : findings) {
        const std::string id = fmt::format("{}-{}", map_number, ++number);
        items += fmt::format("<li id=\"f{0}\" class=\"{1}\"><a href=\"#m{0}\"><b>{2}. {1}</b> {3}"
                             "</a> <code>{4}</code></li>\n",
                             id, name_of(finding.severity), number, html::escape(finding.message),
                             finding.rule->name);
        if (finding.map_position)
            markers.push_back(marker(finding, frame, id, number));
    }
    std::string drawing = path_of(map.plan, frame, false) + path_of(map.plan, frame, true);
    std::ranges::reverse(markers); // The gravest go on top.
    for (const std::string& one : markers)
        drawing += one;
    return fmt::format("{}<div class=\"map\"><svg viewBox=\"0 0 {:.0f} {:.0f}\">\n{}</svg>\n"
                       "<ul class=\"findings\">\n{}</ul></div>\n",
                       heading, frame.size().x, frame.size().y, drawing,
                       items.empty() ? "<li>Nothing found.</li>\n" : items);
}

} // namespace

std::string plan_page(const Report& report, std::span<const NamedPlan> plans) {
    std::map<std::string, Findings> by_file;
    for (const Finding& finding : report.findings)
        by_file[finding.origin.describe()].push_back(finding);
    std::string body(plan_style);
    for (std::size_t number = 0; number < plans.size(); ++number) {
        auto own = by_file.extract(plans[number].origin.describe());
        body += section_of(plans[number], number, own ? std::move(own.mapped()) : Findings());
    }
    for (auto& [file, findings] : by_file)
        body += section_of({{file}}, 0, std::move(findings));
    return html::page("mapcheck", closing_line(report), body);
}

} // namespace mw::mapcheck
