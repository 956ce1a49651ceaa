#include "pages.hpp"

#include "packs/figures.hpp"
#include "report/texture_page.hpp"

#include <algorithm>

namespace mw::wadtex {

std::string merge_page(const Report& report, const doom::Merge& merge) {
    const doom::TextureSet& base = merge.packs->base.set;
    std::vector<FigureRow> rows;
    for (const doom::Clash& clash : merge.clashes) {
        if (clash.winner.texture == nullptr)
            continue;
        doom::CaptionedTextures versions{{base.in_table(clash.surface, clash.name), "the base"}};
        const auto add = [&](const doom::Clash::Side& side) {
            versions.emplace_back(side.texture, file_of(merge.packs->packs[side.pack].wad));
        };
        add(clash.winner);
        std::ranges::for_each(clash.losers, add);
        rows.push_back(side_by_side(fmt::format("{} {}", name_of(clash.surface), clash.name),
                                    versions, base.painter()));
    }
    return html::texture_page("wadtex merge", report.summary, report.findings, rows);
}

std::string diff_page(const Report& report, const doom::PackDiff& diff,
                      const doom::Painter& painter) {
    return html::texture_page("wadtex diff", report.summary, {}, figures_of(diff, painter));
}

} // namespace mw::wadtex
