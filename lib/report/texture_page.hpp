#pragma once

#include "base/finding.hpp"
#include "image/figure.hpp"

namespace mw::html {

// The findings, and then each texture's looks side by side.
std::string texture_page(std::string_view title, std::string_view summary,
                         std::span<const Finding> findings, std::span<const FigureRow> textures);

} // namespace mw::html
