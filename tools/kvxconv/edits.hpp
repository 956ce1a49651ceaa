#pragma once

#include "pivots.hpp"

namespace mw::kvxconv {

// In the order in which they are made.
inline constexpr cli::Option crop_to_option{
    "--crop-to", "X0,Y0,Z0,X1,Y1,Z1", "Keep the voxels from one corner to the other, inclusive"};
inline constexpr cli::Option crop_option{"--crop", "", "Cut away the empty space around the model"};
inline constexpr cli::Option turn_option{
    "--turn", "[AXIS:]DEGREES", "Quarter turns, clockwise from above: 90, or x:-90. Repeatable",
    cli::Role::setting, cli::Count::any};
inline constexpr cli::Option mirror_option{"--mirror", "AXIS", "Reverse x, y or z. Repeatable",
                                           cli::Role::setting, cli::Count::any};
inline constexpr cli::Option pivot_option{
    "--pivot", "X,Y,Z",
    "The new pivot, in voxels from the top left back corner; or centre or base"};
inline constexpr cli::Option pivots_option{
    "--pivots", "FILE", "A table of model names and pivots; it beats --pivot", cli::Role::input};

// `options` and those above.
std::vector<cli::Option> with_edit_options(std::vector<cli::Option> options);

// The changes of shape and pivot that the command line asks for.
class Edits {
public:
    explicit Edits(const cli::Arguments& arguments);

    // Whether any could change the model of this name.
    bool concern(std::string_view name) const;
    // Returns whether the model changed. Throws if no voxel is left of it.
    bool apply(voxel::Model& model, std::string_view name, const Origin& origin) const;
    const PivotTable& pivot_table() const { return table_; }

private:
    std::optional<voxel::Bounds> crop_to_;
    bool crop_;
    voxel::Placement placement_;
    std::optional<PivotChoice> pivot_;
    PivotTable table_;
};

} // namespace mw::kvxconv
