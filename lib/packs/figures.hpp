#pragma once

#include "game/doom/painter.hpp"
#include "image/figure.hpp"
#include "packs/diff.hpp"

// Textures as pictures for a page.
namespace mw::doom {

using CaptionedTextures = std::vector<std::pair<const Texture*, std::string>>;

// A heading and, side by side under it, each version that there is.
FigureRow side_by_side(std::string heading, const CaptionedTextures& versions,
                       const Painter& painter);

// A row for each difference, with its old and new frames or colours.
std::vector<FigureRow> figures_of(const PackDiff& diff, const Painter& painter);

} // namespace mw::doom
