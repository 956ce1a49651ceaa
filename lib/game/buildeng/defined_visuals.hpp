#pragma once

#include "game/buildeng/colour_tables.hpp"
#include "script/def/visuals.hpp"
#include "target/buildeng/view.hpp"

namespace mw::build {

// Carries out basepalette, palookup, blendtable and their kin. A file that is too short adds a
// finding, and leaves its table as it was.
void lay_defined_tables(ColourTables& tables, std::span<const script::def::TableEdit> edits,
                        Findings& findings);

// Carries out multipsky. `usual` is the sky of any tile that `special` lacks.
void lay_defined_skies(SkyPanels& usual, std::vector<SpecialSky>& special,
                       std::span<const script::def::SkyEdit> edits);

} // namespace mw::build
