#include "report/plan_page.hpp"

#include "base/name.hpp"
#include "report/html.hpp"

#include <algorithm>
#include <map>

namespace mw::html {
namespace {

// Fits a plan, and the findings on it, into a picture of this many units across.
class PlanViewport {
public:
    static constexpr double side = 1000;
    static constexpr double margin = 24;

    explicit PlanViewport(const Plan& plan)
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

std::string path_of(const Plan& plan, const PlanViewport& viewport, bool solid) {
    std::string steps;
    std::optional<Vec2> pen;
    for (const Plan::Line& line : plan.lines) {
        if (line.is_solid != solid || line.is_back)
            continue;
        const Vec2 from = viewport.place(line.from);
        const Vec2 to = viewport.place(line.to);
        if (pen != line.from)
            steps += fmt::format("M{:.1f} {:.1f}", from.x, from.y);
        steps += fmt::format("L{:.1f} {:.1f}", to.x, to.y);
        pen = line.to;
    }
    return steps;
}

std::string path_through(std::span<const std::vector<Vec2>> runs, const PlanViewport& viewport) {
    std::string steps;
    for (const std::vector<Vec2>& run : runs)
        for (const Vec2& point : run) {
            const Vec2 at = viewport.place(point);
            steps += fmt::format("{}{:.1f} {:.1f}", &point == run.data() ? 'M' : 'L', at.x, at.y);
        }
    return steps;
}

Value route_value(const Plan& plan, const PlanViewport& viewport) {
    if (!plan.route)
        return false;
    Value::List stops;
    stops.reserve(plan.route->stops.size());
    for (const Plan::Stop& stop : plan.route->stops) {
        const Vec2 at = viewport.place(stop.place);
        stops.emplace_back(Value::Object{
            {"number", stops.size() + 1}, {"x", at.x}, {"y", at.y}, {"action", stop.action}});
    }
    return Value::Object{{"heading", plan.route->title},
                         {"ways", path_through(plan.route->ways, viewport)},
                         {"stops", std::move(stops)}};
}

std::string path_round(const Illustration& illustration, const PlanViewport& viewport) {
    std::vector<std::vector<Vec2>> runs(illustration.outline.size());
    std::ranges::transform(illustration.outline, runs.begin(), [](const Plan::Line& line) {
        return std::vector{line.from, line.to};
    });
    return path_through(runs, viewport);
}

// The most severe first.
struct IllustratedFindings {
    Findings findings;
    std::vector<const Illustration*> illustrations;
};

struct PlanSection {
    std::string name;
    const Plan* plan; // Null for a file that is no map.
    IllustratedFindings found;
    SeverityCounts counts = severity_counts(found.findings);
};

std::string plan_section(const PlanSection& section, std::size_t map_number, bool is_open) {
    const Findings& findings = section.found.findings;
    Value::Object data = section_of(section.name, findings, is_open);
    if (section.plan == nullptr || section.plan->lines.empty()) {
        data.push_back({"findings", list_of(findings)});
        return render("plans_file.html", data);
    }
    const Plan& plan = *section.plan;
    const PlanViewport viewport(plan);
    Value::List items;
    Value::List markers;
    for (const Finding& finding : findings) {
        const Illustration& illustration = *section.found.illustrations[items.size()];
        Value::Object item = object_of(finding);
        item.insert(item.end(), {{"number", markers.size() + 1},
                                 {"is_marked", finding.map_position.has_value()}});
        Value::Object listed = item;
        if (illustration.shot)
            listed.push_back({"figures", list_of({&*illustration.shot, 1})});
        items.emplace_back(std::move(listed));
        if (!finding.map_position)
            continue;
        const Vec2 at = viewport.place({finding.map_position->x, finding.map_position->y});
        item.insert(item.end(),
                    {{"x", at.x}, {"y", at.y}, {"outline", path_round(illustration, viewport)}});
        markers.emplace_back(std::move(item));
    }
    std::ranges::reverse(markers); // The most severe go on top.
    data.insert(data.end(), {{"map", map_number},
                             {"width", viewport.size().x},
                             {"height", viewport.size().y},
                             {"passages", path_of(plan, viewport, false)},
                             {"walls", path_of(plan, viewport, true)},
                             {"is_shaded", !plan.unreached.empty()},
                             {"unreached", path_through(plan.unreached, viewport)},
                             {"route", route_value(plan, viewport)},
                             {"markers", std::move(markers)},
                             {"findings", std::move(items)}});
    return render("plans_map.html", data);
}

// A page is passed around, and the way to its maps on the author's disk is no part of it. What lies
// elsewhere, as the game's data does, keeps only its name.
void drop_common_folder(std::span<PlanSection> sections) {
    const auto is_absolute = [](const PlanSection& s) { return Path(s.name).is_absolute(); };
    std::optional<std::string> common;
    for (const PlanSection& section : sections)
        if (is_absolute(section) && section.plan != nullptr) {
            common = common.value_or(section.name);
            common->erase(std::ranges::mismatch(*common, section.name).in1, common->end());
        }
    const std::string folder = common ? common->substr(0, common->find_last_of("/\\") + 1) : "";
    for (PlanSection& section : sections)
        if (is_absolute(section))
            section.name = common && section.name.starts_with(folder)
                               ? section.name.substr(folder.size())
                               : std::string(leaf_of(section.name));
}

} // namespace

std::string plan_page(std::string_view title, const Report& report,
                      std::span<const NamedPlan> plans,
                      std::span<const Illustration> illustrations) {
    std::map<std::string, IllustratedFindings> by_file;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
        for (std::size_t index = 0; index < report.findings.size(); ++index)
            if (const Finding& finding = report.findings[index]; finding.severity == severity) {
                IllustratedFindings& found = by_file[finding.origin.describe()];
                found.findings.push_back(finding);
                found.illustrations.push_back(&illustrations[index]);
            }
    std::string page =
        render("page_start.html",
               {{"title", title}, {"summary", closing_line(report)}, {"has_plans", true}});
    std::vector<PlanSection> sections;
    for (const auto& [origin, plan] : plans) {
        auto own = by_file.extract(origin.describe());
        sections.push_back(
            {origin.describe(), &plan, own ? std::move(own.mapped()) : IllustratedFindings()});
    }
    for (auto& [file, findings] : by_file)
        sections.push_back({file, nullptr, std::move(findings)});
    drop_common_folder(sections);
    std::ranges::stable_sort(sections, std::greater(), &PlanSection::counts);

    // Closed, the sections are the index.
    constexpr std::size_t most_shown_open = 3;
    for (std::size_t number = 0; number < sections.size(); ++number)
        page += plan_section(sections[number], number, sections.size() <= most_shown_open);
    return page + page_end(report.findings, true);
}

} // namespace mw::html
