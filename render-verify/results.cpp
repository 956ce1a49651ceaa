#include "results.hpp"

#include "options.hpp"

namespace mw::render_verify {

Report report_of(shots::BatchResult result) {
    return {.findings = std::move(result.findings),
            .target = names_of(result.targets),
            .checked = std::move(result.checked),
            .is_partial = result.is_partial};
}

ResultPage::ResultPage(const cli::Arguments& arguments)
    : title_((absolute(arguments.path(input_option)) / "")
                 .lexically_normal()
                 .parent_path()
                 .filename()
                 .string()) {
    if (arguments.has(cli::report_option))
        page_.emplace(arguments.path(cli::report_option), arguments.has(cli::force_option));
}

shots::ShowMap ResultPage::show() {
    if (!page_)
        return {};
    return [this](const shots::MapJob& job, std::span<const std::vector<Figure>> by_camera,
                  const Findings& findings) {
        page_->add_map(job.number, job.source.name, by_camera, findings);
    };
}

void ResultPage::write(const Report& report) {
    if (page_)
        page_->write(title_, report.summary, report.findings);
}

} // namespace mw::render_verify
