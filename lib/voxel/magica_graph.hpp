#pragma once

#include "voxel/magica.hpp"

#include <map>
#include <set>

namespace mw::voxel {

// Collects the scene chunks of a MagicaVoxel file, which may come in any order.
class MagicaGraph {
public:
    // Ignores chunks that are not about the scene.
    void read_chunk(std::string_view id, ByteReader chunk);
    // Sets the instances of `scene`, whose shapes have been read, and what the names say.
    void place_shapes(MagicaScene& scene) const;

private:
    struct Node {
        Placement placement;
        std::vector<int> children;
        std::optional<int> shape;
        std::string_view name;
        int layer = -1;
        bool hidden = false;
    };
    struct Walk;

    Node& read_node(ByteReader& chunk);
    void read_transform(ByteReader chunk);
    void visit(Walk& walk, int id, const Placement& parent, int depth) const;

    std::map<int, Node> nodes_;
    std::set<int> hidden_layers_;
};

} // namespace mw::voxel
