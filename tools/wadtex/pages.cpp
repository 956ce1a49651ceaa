#include "pages.hpp"

#include "doom/picture_png.hpp"
#include "report/texture_page.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

using Versions = std::vector<std::pair<const doom::Texture*, std::string>>;

// A heading and, side by side under it, each version that there is with its caption.
FigureRow side_by_side(std::string_view noun, doom::LumpName name, const Versions& versions,
                       const doom::Painter& painter) {
    FigureRow row{fmt::format("{} {}", noun, name)};
    for (const auto& [texture, caption] : versions)
        if (const doom::Picture picture =
                texture != nullptr ? painter.compose(*texture) : doom::Picture();
            !picture.empty())
            row.figures.push_back(
                {png_of(picture, painter.palette),
                 fmt::format("{}, {}x{}", caption, picture.width, picture.height)});
    return row;
}

} // namespace

std::string merge_page(const Report& report, const doom::Merge& merge) {
    const doom::TextureSet& base = merge.packs->base.set;
    std::vector<FigureRow> rows;
    for (const doom::Clash& clash : merge.clashes) {
        if (clash.winner.texture == nullptr)
            continue;
        Versions versions{{base.in_table(clash.surface, clash.name), "the base"}};
        const auto add = [&](const doom::Clash::Side& side) {
            versions.emplace_back(side.texture, file_of(merge.packs->packs[side.pack].wad));
        };
        add(clash.winner);
        std::ranges::for_each(clash.losers, add);
        rows.push_back(side_by_side(name_of(clash.surface), clash.name, versions, base.painter()));
    }
    return html::texture_page("wadtex merge", report.summary, report.findings, rows);
}

std::string diff_page(const Report& report, const doom::PackDiff& diff,
                      const doom::Painter& painter) {
    std::vector<FigureRow> rows;
    for (const doom::Difference& one : diff.differences)
        if (one.before != nullptr || one.after != nullptr)
            rows.push_back(side_by_side(one.noun, one.name,
                                        {{one.before, "old"}, {one.after, "new"}}, painter));
    return html::texture_page("wadtex diff", report.summary, {}, rows);
}

} // namespace mw::wadtex
