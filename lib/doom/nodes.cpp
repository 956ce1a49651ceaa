#include "doom/nodes.hpp"

#include <algorithm>

// Classic nodes, all in 16-bit fields:
//   SEGS      two vertices, angle, linedef, side, offset
//   SSECTORS  seg count, first seg
//   NODES     x, y, dx, dy; two boxes as top, bottom, left, right; two children, in which the top
//             bit marks a subsector. The last node is the root.
namespace mw::doom {
namespace {

constexpr std::size_t seg_bytes = 12;
constexpr std::size_t subsector_bytes = 4;
constexpr std::size_t node_bytes = 28;

ByteView bytes_or_none(const MapLumps& lumps, LumpName name) {
    const Lump* lump = lumps.find(name);
    return lump != nullptr ? lump->bytes() : ByteView();
}

class ClassicReader {
public:
    ClassicReader(const MapLumps& lumps, const Map& map) : lumps_(lumps), map_(map) {}

    NodeTree read() {
        for (ByteReader in(bytes_or_none(lumps_, "SEGS")); in.remaining() >= seg_bytes;)
            read_seg(in);
        for (ByteReader in(bytes_or_none(lumps_, "SSECTORS")); in.remaining() >= subsector_bytes;)
            read_subsector(in);
        for (ByteReader in(bytes_or_none(lumps_, "NODES")); in.remaining() >= node_bytes;)
            read_node(in);
        tree_.root = {std::max<int>(tree_.nodes.size(), 1) - 1, tree_.nodes.empty()};
        check_branches();
        return std::move(tree_);
    }

private:
    void require(bool holds, std::string_view kind, std::size_t index, std::string_view fault) {
        if (!holds)
            fail(lumps_.origin(), "{} {} {}", kind, index, fault);
    }

    void read_seg(ByteReader& in) {
        const std::size_t index = tree_.segs.size();
        const int start = in.u16();
        const int end = in.u16();
        require(map_.has_vertex(start) && map_.has_vertex(end), "seg", index,
                "names a vertex that does not exist");
        Seg seg{.start = map_.vertices[start],
                .end = map_.vertices[end],
                .angle = Angle{in.u16()} << 16,
                .line = in.u16(),
                .side = in.u16()};
        seg.offset = in.i16();
        require(seg.line < std::ssize(map_.lines), "seg", index,
                "names a line that does not exist");
        const Linedef& line = map_.lines[seg.line];
        require(seg.side <= 1 && map_.is_sound(line) && map_.is_sound_side(line.sides[seg.side]),
                "seg", index, "lies on a side that its line lacks");
        tree_.segs.push_back(seg);
    }

    void read_subsector(ByteReader& in) {
        const int count = in.u16();
        const int first = in.u16();
        segs_claimed_ += count;
        require(count > 0 && first + count <= std::ssize(tree_.segs) &&
                    segs_claimed_ <= tree_.segs.size(),
                "subsector", tree_.subsectors.size(), "names segs that do not exist");
        const Seg& seg = tree_.segs[first];
        tree_.subsectors.push_back(
            {first, count, map_.sides[map_.lines[seg.line].sides[seg.side]].sector});
    }

    void read_node(ByteReader& in) {
        constexpr int leaf_bit = 0x8000;
        const auto number = [&] { return double(in.i16()); };
        Node node{{number(), number()}, {number(), number()}};
        for (Branch& branch : node.branches)
            for (double* edge : {&branch.bounds.high.y, &branch.bounds.low.y, &branch.bounds.low.x,
                                 &branch.bounds.high.x})
                *edge = number();
        for (Branch& branch : node.branches) {
            const int child = in.u16();
            branch.index = child & ~leaf_bit;
            branch.is_leaf = (child & leaf_bit) != 0;
        }
        tree_.nodes.push_back(node);
    }

    // With one parent at most for each, and none for the root, no walk can loop.
    void check_branches() {
        std::vector<bool> reached_nodes(tree_.nodes.size());
        std::vector<bool> reached_leaves(tree_.subsectors.size());
        const auto reach = [&](const Branch& branch) {
            std::vector<bool>& reached = branch.is_leaf ? reached_leaves : reached_nodes;
            const std::string_view kind = branch.is_leaf ? "subsector" : "node";
            require(branch.index < std::ssize(reached), kind, branch.index,
                    "is in the tree but does not exist");
            require(!reached[branch.index], kind, branch.index, "is in the tree twice");
            reached[branch.index] = true;
        };
        reach(tree_.root);
        for (const Node& node : tree_.nodes)
            std::ranges::for_each(node.branches, reach);
    }

    const MapLumps& lumps_;
    const Map& map_;
    NodeTree tree_;
    std::size_t segs_claimed_ = 0;
};

} // namespace

Angle angle_of(double turns) {
    return static_cast<Angle>(std::llround((turns - std::floor(turns)) * 0x1p32));
}

const Subsector* NodeTree::subsector_at(Vec2 point) const {
    if (subsectors.empty())
        return nullptr;
    const Branch* branch = &root;
    while (!branch->is_leaf) {
        const Node& node = nodes[branch->index];
        branch = &node.branches[node.side_of(point)];
    }
    return &subsectors[branch->index];
}

std::optional<int> NodeTree::sector_at(const Map& map, Vec2 point) const {
    const Subsector* subsector = subsector_at(point);
    if (subsector == nullptr)
        return std::nullopt;
    for (const Seg& seg : segs_of(*subsector)) {
        const Linedef& line = map.lines[seg.line];
        const Vec2 start = map.vertices[line.start];
        if (line.sides[1] == no_side && cross(point - start, map.vertices[line.end] - start) < 0)
            return std::nullopt;
    }
    return subsector->sector;
}

NodeFormat node_format(const MapLumps& lumps) {
    constexpr std::string_view tags[] = {"xNd4", "XNOD", "ZNOD", "XGLN", "XGL2",
                                         "XGL3", "ZGLN", "ZGL2", "ZGL3"};
    for (const LumpName name : {"NODES", "SSECTORS", "ZNODES"})
        if (std::ranges::count(tags, text_of(bytes_or_none(lumps, name)).substr(0, 4)) > 0)
            return NodeFormat::extended;
    // A map of one subsector needs no node.
    return bytes_or_none(lumps, "SSECTORS").empty() ? NodeFormat::none : NodeFormat::classic;
}

NodeTree nodes_of(const MapLumps& lumps, const Map& map, std::optional<std::string>* damage) {
    try {
        if (node_format(lumps) == NodeFormat::classic)
            return ClassicReader(lumps, map).read();
    } catch (const Error& error) {
        if (damage != nullptr)
            *damage = error.cause();
    }
    return build_nodes(map, lumps.origin());
}

void straighten_segs(NodeTree& tree, const Map& map) {
    for (Seg& seg : tree.segs) {
        const Vec2 start = map.vertices[map.lines[seg.line].start];
        const Vec2 end = map.vertices[map.lines[seg.line].end];
        const Vec2 line = end - start;
        for (Vec2* point : {&seg.start, &seg.end})
            if (*point != start && *point != end && cross(*point - start, line) != 0)
                *point = start + line * (dot(*point - start, line) / dot(line, line));
    }
}

} // namespace mw::doom
