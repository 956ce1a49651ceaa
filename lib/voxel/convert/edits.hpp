#pragma once

#include "voxel/convert/pivot_table.hpp"

#include <optional>
#include <string_view>

namespace mw::voxel {

// Changes of shape and pivot, in the order in which they are made.
struct Edits {
    std::optional<Bounds> crop_to;
    bool crop = false; // To what is solid.
    Placement placement;
    std::optional<PivotChoice> pivot;
    PivotTable pivots; // A row beats `pivot`.

    // Whether any could change the model of this name.
    bool concern(std::string_view name) const;
    // Returns whether the model changed. Throws if no voxel is left of it.
    bool apply(Model& model, std::string_view name, const Origin& origin) const;
};

// Each reads an edit as a user types it, or gives nothing.

// "x".
std::optional<Placement> parse_mirroring(std::string_view axis);
// "90" about z, or "x:-90". From -3 to 3, it is a count of quarter turns.
std::optional<Placement> parse_turn(std::string_view text);
// "0,0,0,7,7,15": two opposite cells.
std::optional<Bounds> parse_corners(std::string_view text);

} // namespace mw::voxel
