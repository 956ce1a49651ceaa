#include "report/texture_page.hpp"

#include "report/html.hpp"

namespace mw::html {

std::string texture_page(std::string_view title, std::string_view summary,
                         std::span<const Finding> findings, std::span<const FigureRow> textures) {
    std::string page =
        render("page_start.html",
               {{"title", title}, {"summary", summary}, {"findings", list_of(findings)}});
    for (const auto& [heading, figures] : textures)
        page += render("texture.html", {{"heading", heading}, {"figures", list_of(figures)}});
    return page + page_end(findings);
}

} // namespace mw::html
