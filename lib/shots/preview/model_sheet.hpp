#pragma once

#include "game/voxels/model_set.hpp"
#include "image/image.hpp"
#include "shots/preview/replaced_tiles.hpp"

namespace mw::shots {

struct ModelSheetStyle {
    int views; // Of each model.
    int side;  // Of each view, in pixels.
};

inline constexpr ModelSheetStyle style_for_one_model{8, 256};
inline constexpr ModelSheetStyle style_for_a_batch{3, 96};

// Whether the sheet is sure to be within the limit on pictures.
bool fits_on_a_sheet(const voxel::ModelSet& set, ModelSheetStyle style);

struct ModelSheet {
    std::size_t drawn = 0; // Without any, there is no picture.
    IndexedImage image;
    Palette palette;
    bool exact_colours = true;
    Findings findings;
};

// One model gets a cell for each view, and a batch a labelled strip for each model. `game` may be
// null, and then each model is shown in its own colours.
ModelSheet draw_model_sheet(const voxel::ModelSet& set, const ReplacedTiles& tiles,
                            const voxel::GameColours* game, ModelSheetStyle style,
                            const voxel::Workers& workers = {});

// Writes it as a PNG, if check_output() allows. Says if its colours had to be reduced.
Findings write_model_sheet(const ModelSheet& sheet, const Path& path, bool force);

} // namespace mw::shots
