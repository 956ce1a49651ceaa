#pragma once

#include "cli/arguments.hpp"
#include "report/report.hpp"
#include "report/shots_page.hpp"
#include "shots/batch.hpp"

namespace mw::render_verify {

Report report_of(shots::BatchResult result);

// The page of --report. Without that option it does nothing.
class ResultPage {
public:
    explicit ResultPage(const cli::Arguments& arguments);

    shots::ShowMap show();
    void write(const Report& report);

private:
    std::string title_;
    std::optional<html::ShotsPage> page_;
};

} // namespace mw::render_verify
