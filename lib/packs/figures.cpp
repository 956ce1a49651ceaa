#include "packs/figures.hpp"

#include "base/text.hpp"
#include "doom/picture_png.hpp"
#include "image/png.hpp"

#include <numeric>

namespace mw::doom {
namespace {

Bytes swatches_of(const Palette& palette) {
    constexpr int columns = 16;
    constexpr int side = 256;
    IndexedImage indices(columns, columns);
    std::iota(indices.pixels.begin(), indices.pixels.end(), 0);
    return write_png(scaled(indices, side, side), palette);
}

void add_frames(CaptionedTextures& versions, std::string_view version, const Look& look) {
    const std::string speed = look.tics > 0 ? ", " + counted(look.tics, "tic") : "";
    for (const Texture* frame : look.frames)
        if (frame != nullptr)
            versions.emplace_back(frame,
                                  look.frames.size() == 1
                                      ? std::string(version)
                                      : fmt::format("{} {}{}", version, frame->name(), speed));
}

FigureRow row_of(const Difference& one, const Painter& painter) {
    CaptionedTextures versions;
    add_frames(versions, "old", one.before);
    add_frames(versions, "new", one.after);
    FigureRow row = side_by_side(fmt::format("{} {}: {}", one.noun, one.name, name_of(one.kind)),
                                 versions, painter);
    if (one.before.palette != nullptr)
        row.figures = {{swatches_of(*one.before.palette), "old"},
                       {swatches_of(*one.after.palette), "new"}};
    return row;
}

} // namespace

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
    std::vector<FigureRow> rows;
    rows.reserve(diff.differences.size());
    for (const Difference& one : diff.differences)
        rows.push_back(row_of(one, painter));
    return rows;
}

} // namespace mw::doom
