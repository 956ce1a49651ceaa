#pragma once

#include "voxel/model.hpp"

namespace mw::voxel {

// A game's palette, and the entries that other colours may be matched to.
struct GameColours {
    Palette palette;
    IndexSet usable;
};

// Those of `indices` for which the two palettes differ by more than the VGA could show.
IndexSet differing_colours(const Palette& a, const Palette& b, const IndexSet& indices);

// Gives the model the game's palette. An index stays if the game has the same colour there, so
// repeated and full-bright colours that were chosen from that palette survive. Returns how many of
// the model's colours changed index or looks.
std::size_t match_to_game(Model& model, const GameColours& game);

// The index that would best stand in for air_index in a format that cannot store it.
std::uint8_t nearest_to_air_index(const Palette& palette);

struct IndexedColours {
    Palette palette;
    Bytes indices;
    bool exact = true;
};

// True colours as indices into the game's palette or, if that is null, into one made for them.
IndexedColours index_colours(std::span<const Rgb> colours, const GameColours* game);

} // namespace mw::voxel
