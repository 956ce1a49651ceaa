#pragma once

#include "archive/diff.hpp"
#include "game/open_mods.hpp"
#include "image/figure.hpp"

// A row for each picture or model that is new, gone or changed, with its old and new looks.
namespace mw::review {

std::vector<FigureRow> changed_textures(const doom::Mod& before, const doom::Mod& after,
                                        const ModOptions& options);
// As the game would load them, whether from ART, a PNG or a DEF file.
std::vector<FigureRow> changed_tiles(const build::Mod& before, const build::Mod& after);
std::vector<FigureRow> changed_models(std::span<const FileChange> files);
// As they are stored, whether or not the game loads them. Large ones are left out.
std::vector<FigureRow> changed_pngs(std::span<const FileChange> files);

// "added", "removed" or "changed".
std::string_view fate_of(bool was_there, bool is_there);

} // namespace mw::review
