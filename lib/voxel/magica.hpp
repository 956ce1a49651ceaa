#pragma once

#include "voxel/model.hpp"

// MagicaVoxel's VOX: "VOX ", a version, and a MAIN chunk that holds the others. A chunk is an id,
// its own length and its children's. SIZE and XYZI make a model and RGBA is the palette; nTRN, nGRP
// and nSHP are the nodes of a scene that places the models, and LAYR its layers.
//
// Its z is up and its y points away. The colour that the editor shows as n + 1 is our index n.
// That is not always the one that is stored so: moving colours about only changes IMAP, whose entry
// n is the stored colour that is shown as n + 1.
//
// It has no pivots, so we name the model's node for one: "pivot 0.5 0 12", a point in the scene.
// The editor keeps names when it saves, which it does not do for chunks that it does not know.
namespace mw::voxel {

inline constexpr std::string_view magica_magic = "VOX ";
inline constexpr int max_magica_side = 256;

// From our axes to MagicaVoxel's, and back.
inline constexpr Placement magica_axes{.sign = {1, -1, -1}};

// The words of a node's name. The second is followed by the index that stands in for air_index.
inline constexpr std::string_view pivot_keyword = "pivot";
inline constexpr std::string_view stand_in_keyword = "index255";

// A file as it was read, in MagicaVoxel's axes. It points into the file's bytes.
struct MagicaScene {
    struct Shape {
        Int3 size;
        ByteView voxels; // x, y, z and colour, all checked.

        // A shape is placed by its middle, rounded down.
        Placement centring() const { return {.shift = {-size.x / 2, -size.y / 2, -size.z / 2}}; }
    };
    struct Instance {
        std::size_t shape = 0;
        Placement placement;
    };

    Origin origin;
    std::vector<Shape> shapes;       // At least one.
    std::vector<Instance> instances; // What is visible, in the first frame.
    Palette palette;                 // By our indices.
    Remap index_of_colour;           // From a voxel's stored colour.
    std::optional<Int3> pivot;
    std::optional<std::uint8_t> stand_in; // As the name has it: a stored colour, less one.

    // How many shapes have no instance: later frames, and hidden objects.
    std::size_t unplaced_shapes() const;
};

MagicaScene read_magica(ByteReader in);

// All the instances as one model. Later ones cover earlier ones.
Model model_of(const MagicaScene& scene);
// One shape by itself.
Model model_of(const MagicaScene& scene, std::size_t shape);

// Throws if a side is above max_magica_side.
Bytes write_magica(const Model& model);

} // namespace mw::voxel
