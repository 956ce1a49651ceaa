#include "packs/figures.hpp"

#include "doom/picture_png.hpp"

namespace mw::doom {

FigureRow side_by_side(std::string heading, const CaptionedTextures& versions,
                       const Painter& painter) {
    FigureRow row{std::move(heading)};
    for (const auto& [texture, caption] : versions)
        if (const Picture picture = texture != nullptr ? painter.compose(*texture) : Picture();
            !picture.empty())
            row.figures.push_back(
                {png_of(picture, painter.palette),
                 fmt::format("{}, {}x{}", caption, picture.width, picture.height)});
    return row;
}

std::vector<FigureRow> figures_of(const PackDiff& diff, const Painter& painter) {
    constexpr std::string_view verbs[] = {"added", "removed", "changed"};
    std::vector<FigureRow> rows;
    rows.reserve(diff.differences.size());
    for (const Difference& one : diff.differences)
        rows.push_back(side_by_side(
            fmt::format("{} {}: {}", one.noun, one.name, verbs[static_cast<int>(one.kind)]),
            {{one.before, "old"}, {one.after, "new"}}, painter));
    return rows;
}

} // namespace mw::doom
