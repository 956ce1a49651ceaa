#include "report/shots_page.hpp"

#include "report/html.hpp"

#include <algorithm>

namespace mw::html {

ShotsPage::ShotsPage(Path path, bool force)
    : path_(std::move(path)), spool_(std::tmpfile(), std::fclose) {
    check_page_output(path_, force);
    if (!spool_)
        fail(Origin{path_.string()}, "cannot create a temporary file for the report");
}

void ShotsPage::add_map(std::size_t place, std::string_view name,
                        std::span<const std::vector<Figure>> by_camera,
                        std::span<const Finding> findings) {
    Value::List cameras;
    for (const std::vector<Figure>& figures : by_camera)
        cameras.emplace_back(
            Value::Object{{"figures", list_of(figures)}, {"is_row", figures.size() > 1}});
    Value::Object data = section_of(name, findings, true);
    data.insert(data.end(), {{"cameras", std::move(cameras)}, {"findings", list_of(findings)}});
    const std::string section = render("shots_map.html", data);

    const std::lock_guard lock(mutex_);
    for (const Finding& finding : findings)
        shown_origins_.insert(finding.origin.describe());
    Extent& extent =
        sections_[place] = {.size = section.size(), .errors = count(findings, Severity::error)};
    if (std::fgetpos(spool_.get(), &extent.start) != 0 ||
        std::fwrite(section.data(), 1, section.size(), spool_.get()) != section.size())
        fail(Origin{path_.string()}, "cannot write the report's temporary file");
}

void ShotsPage::write(std::string_view title, std::string_view summary,
                      std::span<const Finding> all_findings) {
    Value::List unshown;
    for (const Finding& finding : all_findings)
        if (const std::string file = finding.origin.describe(); !shown_origins_.contains(file)) {
            Value::Object item = object_of(finding);
            item.push_back({"file", file});
            unshown.emplace_back(std::move(item));
        }

    OutputFile out(path_);
    out.write(bytes_of(
        render("page_start.html",
               {{"title", title}, {"summary", summary}, {"findings", std::move(unshown)}})));
    std::vector<Extent> in_order;
    in_order.reserve(sections_.size());
    for (const auto& [place, extent] : sections_)
        in_order.push_back(extent);
    std::stable_partition(in_order.begin(), in_order.end(),
                          [](const Extent& extent) { return extent.errors > 0; });
    for (const Extent& extent : in_order) {
        Bytes section(extent.size);
        if (std::fsetpos(spool_.get(), &extent.start) != 0 ||
            std::fread(section.data(), 1, section.size(), spool_.get()) != section.size())
            fail(Origin{path_.string()}, "cannot read the report's temporary file");
        out.write(section);
    }
    out.write(bytes_of(page_end(all_findings)));
    out.commit();
}

} // namespace mw::html
