#include "cli/map_page.hpp"

#include "report/html.hpp"
#include "shots/illustrations.hpp"

namespace mw::cli {

bool wants_map_page(const Arguments& arguments) {
    const Path page = arguments.path(report_option);
    if (!page.empty())
        html::check_page_output(page, arguments.has(force_option));
    return !page.empty();
}

void add_map_page(Report& report, const Arguments& arguments, std::string title, OpenInputs inputs,
                  std::vector<NamedPlan> plans) {
    report.after_review = [page = arguments.path(report_option), jobs = arguments.jobs(),
                           title = std::move(title), inputs = std::move(inputs),
                           plans = std::move(plans)](const Report& reviewed) {
        write_file(page, html::plan_page(title, reviewed, plans,
                                         shots::illustrate(inputs, reviewed.findings, jobs)));
    };
}

} // namespace mw::cli
