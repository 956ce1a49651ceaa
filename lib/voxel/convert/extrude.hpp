#pragma once

#include "voxel/convert/conversion.hpp"

// A sprite made thick, as a model to start from.
namespace mw::voxel {

struct SpriteImage {
    Origin origin;
    MatchedImage pixels;
    Palette palette;
    // Where it is placed by, from its middle and in pivot_steps.
    int right = 0;
    int down = 0;
    bool has_game_palette = true;
    bool exact_colours = true;
};

// With `game`, which may be null, its colours become the game's.
SpriteImage sprite_of_png(const Blob& file, const GameColours* game);

struct ExtrudedModel {
    EncodedModel encoded;
    Int3 size;
};

// `depth` voxels thick and facing the front, then edited as a model of that `name`.
ExtrudedModel extrude(const SpriteImage& sprite, int depth, std::string_view name,
                      const ConvertOptions& options);

} // namespace mw::voxel
