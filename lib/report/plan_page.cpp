#include "report/plan_page.hpp"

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

std::string plan_section(const NamedPlan& map, std::size_t map_number, Findings findings) {
    if (map.plan.lines.empty())
        return render("plans_file.html",
                      {{"name", map.origin.describe()}, {"findings", list_of(findings)}});
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    const PlanViewport viewport(map.plan);
    Value::List items;
    Value::List markers;
    for (const Finding& finding : findings) {
        Value::Object item = object_of(finding);
        item.push_back({"number", items.size() + 1});
        items.emplace_back(item);
        if (!finding.map_position)
            continue;
        const Vec2 at = viewport.place({finding.map_position->x, finding.map_position->y});
        item.insert(item.end(),
                    {{"x", at.x}, {"y", at.y}, {"is_note", finding.severity == Severity::note}});
        markers.emplace_back(std::move(item));
    }
    std::ranges::reverse(markers); // The gravest go on top.
    return render("plans_map.html", {{"name", map.origin.describe()},
                                     {"map", map_number},
                                     {"width", viewport.size().x},
                                     {"height", viewport.size().y},
                                     {"passages", path_of(map.plan, viewport, false)},
                                     {"walls", path_of(map.plan, viewport, true)},
                                     {"is_shaded", !map.plan.unreached.empty()},
                                     {"unreached", path_through(map.plan.unreached, viewport)},
                                     {"route", route_value(map.plan, viewport)},
                                     {"markers", std::move(markers)},
                                     {"findings", std::move(items)}});
}

} // namespace

std::string plan_page(std::string_view title, const Report& report,
                      std::span<const NamedPlan> plans) {
    std::map<std::string, Findings> by_file;
    for (const Finding& finding : report.findings)
        by_file[finding.origin.describe()].push_back(finding);
    std::string page =
        render("page_start.html",
               {{"title", title}, {"summary", closing_line(report)}, {"has_plans", true}});
    for (std::size_t number = 0; number < plans.size(); ++number) {
        auto own = by_file.extract(plans[number].origin.describe());
        page += plan_section(plans[number], number, own ? std::move(own.mapped()) : Findings());
    }
    for (auto& [file, findings] : by_file)
        page += plan_section({{file}}, 0, std::move(findings));
    return page + render("page_end.html", {});
}

} // namespace mw::html
