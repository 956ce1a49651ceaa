#include "gallery.hpp"

#include "image/png.hpp"
#include "report/html.hpp"

namespace mw::shots {

Gallery::Gallery(Path path)
    : path_(std::move(path)), spool_(path_.empty() ? nullptr : std::tmpfile(), std::fclose) {
    if (!path_.empty() && !spool_)
        fail(Origin{path_.string()}, "cannot create a temporary file for the report");
}

std::string Gallery::thumbnail(const IndexedImage& image, const Palette& palette,
                               std::string_view caption) const {
    constexpr int widest = 400;
    if (!spool_)
        return {};
    const int width = std::min(widest, image.width);
    const int height = std::max(1, image.height * width / image.width);
    return html::figure(write_png(scaled(image, width, height), palette), caption);
}

void Gallery::add_section(std::size_t place, std::string_view title,
                          std::span<const std::string> figures_html,
                          std::span<const Finding> findings) {
    if (!spool_)
        return;
    std::string section =
        fmt::format("<h2>{}</h2>\n<div class=\"gallery\">\n", html::escape(title));
    for (const std::string& figure : figures_html)
        section += figure;
    section += "</div>\n" + html::finding_list(findings);

    const std::lock_guard lock(mutex_);
    for (const Finding& finding : findings)
        shown_origins_.insert(finding.origin.describe());
    Extent& extent = sections_[place] = {.size = section.size()};
    if (std::fgetpos(spool_.get(), &extent.start) != 0 ||
        std::fwrite(section.data(), 1, section.size(), spool_.get()) != section.size())
        fail(Origin{path_.string()}, "cannot write the report's temporary file");
}

void Gallery::write(std::string_view title, std::string_view summary,
                    const Findings& all_findings) {
    if (!spool_)
        return;
    Findings unshown;
    for (Finding finding : all_findings) {
        if (shown_origins_.contains(finding.origin.describe()))
            continue;
        finding.message = fmt::format("{}: {}", finding.origin.describe(), finding.message);
        unshown.push_back(std::move(finding));
    }
    const std::string page = html::page(title, summary, html::finding_list(unshown));
    const std::size_t end_of_body = page.rfind("</html>");

    OutputFile out(path_);
    out.write(bytes_of(page).first(end_of_body));
    for (const auto& [place, extent] : sections_) {
        Bytes section(extent.size);
        if (std::fsetpos(spool_.get(), &extent.start) != 0 ||
            std::fread(section.data(), 1, section.size(), spool_.get()) != section.size())
            fail(Origin{path_.string()}, "cannot read the report's temporary file");
        out.write(section);
    }
    out.write(bytes_of(page).subspan(end_of_body));
    out.commit();
}

} // namespace mw::shots
