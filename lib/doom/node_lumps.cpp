#include "doom/nodes.hpp"

#include "base/inflate.hpp"

#include <algorithm>

// Classic nodes, all in 16-bit fields:
//   SEGS      two vertices, angle, linedef, side, offset
//   SSECTORS  seg count, first seg
//   NODES     x, y, dx, dy; two boxes as top, bottom, left, right; two children, in which the top
//             bit marks a subsector. The last node is the root.
// DeePBSP's are the same, but that vertices, first segs and children have 32 bits, and NODES opens
// with eight bytes.
// ZDoom's are all in NODES, after XNOD, or compressed after ZNOD. Each list has a 32-bit count:
//   the map's vertices that are kept (the count alone), and new ones in 16.16
//   subsectors  a 32-bit seg count
//   segs        two 32-bit vertices, linedef, a byte for the side
//   nodes       as DeePBSP's
namespace mw::doom {
namespace {

constexpr std::size_t tag_bytes = 4;
constexpr std::size_t max_node_bytes = std::size_t{256} << 20;

ByteView bytes_or_none(const MapLumps& lumps, LumpName name) {
    const Lump* lump = lumps.find(name);
    return lump != nullptr ? lump->bytes() : ByteView();
}

std::string_view tag_of(const MapLumps& lumps, LumpName name) {
    return text_of(bytes_or_none(lumps, name)).substr(0, tag_bytes);
}

class NodeReader {
public:
    NodeReader(const MapLumps& lumps, const Map& map)
        : lumps_(lumps), map_(map), vertices_(map.vertices) {}

    NodeTree read() {
        const std::string_view tag = tag_of(lumps_, "NODES");
        const ByteView nodes = bytes_or_none(lumps_, "NODES");
        if (tag == "XNOD")
            read_zdoom(nodes.subspan(tag_bytes));
        else if (tag == "ZNOD")
            read_zdoom(inflate_zlib(nodes.subspan(tag_bytes), max_node_bytes, lumps_.origin()));
        else if (tag == "xNd4")
            read_three_lumps<std::uint32_t>(ByteReader(nodes).at(2 * tag_bytes));
        else
            read_three_lumps<std::uint16_t>(nodes);
        tree_.root = {std::max<int>(tree_.nodes.size(), 1) - 1, tree_.nodes.empty()};
        check_branches();
        return std::move(tree_);
    }

private:
    template <typename Index>
    static constexpr std::size_t node_bytes = 24 + 2 * sizeof(Index);

    template <typename Index>
    void read_three_lumps(ByteReader nodes) {
        for (ByteReader in(bytes_or_none(lumps_, "SEGS"));
             in.remaining() >= 8 + 2 * sizeof(Index);) {
            Seg seg{.start = vertex(in.read<Index>()),
                    .end = vertex(in.read<Index>()),
                    .angle = Angle{in.u16()} << 16,
                    .line = in.u16(),
                    .side = in.u16()};
            seg.offset = in.i16();
            add_seg(seg);
        }
        for (ByteReader in(bytes_or_none(lumps_, "SSECTORS"));
             in.remaining() >= 2 + sizeof(Index);) {
            const std::size_t count = in.u16();
            add_subsector(in.read<Index>(), count);
        }
        while (nodes.remaining() >= node_bytes<Index>)
            read_node<Index>(nodes);
    }

    void read_zdoom(ByteReader in) {
        const std::size_t kept = in.u32();
        require(kept <= vertices_.size(), "vertex", kept - 1, "is kept but does not exist");
        vertices_.resize(kept);
        for (auto left = in.checked_count(in.u32(), 8, "vertices"); left > 0; --left)
            vertices_.push_back({in.i32() / 0x1p16, in.i32() / 0x1p16});

        const std::size_t subsectors = in.checked_count(in.u32(), 4, "subsectors");
        ByteReader seg_counts = in.section(4 * subsectors);
        for (auto left = in.checked_count(in.u32(), 11, "segs"); left > 0; --left) {
            Seg& seg = add_seg({.start = vertex(in.u32()),
                                .end = vertex(in.u32()),
                                .line = in.u16(),
                                .side = in.u8()});
            const Linedef& line = map_.lines[seg.line];
            seg.angle = angle_of(turns_of(seg.end - seg.start));
            seg.offset = length(seg.start - map_.vertices[seg.side == 0 ? line.start : line.end]);
        }
        while (!seg_counts.at_end())
            add_subsector(segs_claimed_, seg_counts.u32());
        for (auto left = in.checked_count(in.u32(), node_bytes<std::uint32_t>, "nodes"); left > 0;
             --left)
            read_node<std::uint32_t>(in);
    }

    void require(bool holds, std::string_view kind, std::size_t index, std::string_view fault) {
        if (!holds)
            fail(lumps_.origin(), "{} {} {}", kind, index, fault);
    }

    Vec2 vertex(std::size_t index) {
        require(index < vertices_.size(), "seg", tree_.segs.size(),
                "names a vertex that does not exist");
        return vertices_[index];
    }

    Seg& add_seg(Seg seg) {
        const std::size_t index = tree_.segs.size();
        if (seg.side > 1) {
            seg.side = 1;
            tree_.seg_on_no_side = tree_.seg_on_no_side.value_or(index);
        }
        require(seg.line < std::ssize(map_.lines), "seg", index,
                "names a line that does not exist");
        const Linedef& line = map_.lines[seg.line];
        require(map_.is_sound(line) && map_.is_sound_side(line.sides[seg.side]), "seg", index,
                "lies on a side that its line lacks");
        return tree_.segs.emplace_back(seg);
    }

    void add_subsector(std::size_t first, std::size_t count) {
        segs_claimed_ += count;
        require(count > 0 && first + count <= tree_.segs.size() &&
                    segs_claimed_ <= tree_.segs.size(),
                "subsector", tree_.subsectors.size(), "names segs that do not exist");
        const Seg& seg = tree_.segs[first];
        tree_.subsectors.push_back({static_cast<int>(first), static_cast<int>(count),
                                    map_.sides[map_.lines[seg.line].sides[seg.side]].sector});
    }

    template <typename Index>
    void read_node(ByteReader& in) {
        constexpr Index leaf_bit = Index{1} << (8 * sizeof(Index) - 1);
        const auto number = [&] { return double(in.i16()); };
        Node node{{number(), number()}, {number(), number()}};
        for (Branch& branch : node.branches)
            for (double* edge : {&branch.bounds.high.y, &branch.bounds.low.y, &branch.bounds.low.x,
                                 &branch.bounds.high.x})
                *edge = number();
        for (Branch& branch : node.branches) {
            const auto child = in.read<Index>();
            branch.index = static_cast<int>(child & (leaf_bit - 1));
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
    std::vector<Vec2> vertices_;
    NodeTree tree_;
    std::size_t segs_claimed_ = 0;
};

} // namespace

NodeFormat node_format(const MapLumps& lumps) {
    constexpr std::string_view extended_tags[] = {"xNd4", "XNOD", "ZNOD"};
    constexpr std::string_view gl_tags[] = {"XGLN", "XGL2", "XGL3", "ZGLN", "ZGL2", "ZGL3"};
    if (std::ranges::count(extended_tags, tag_of(lumps, "NODES")) > 0)
        return NodeFormat::extended;
    for (const LumpName name : {"NODES", "SSECTORS", "ZNODES"})
        if (std::ranges::count(gl_tags, tag_of(lumps, name)) > 0)
            return NodeFormat::gl;
    // A map of one subsector needs no node.
    return bytes_or_none(lumps, "SSECTORS").empty() ? NodeFormat::none : NodeFormat::classic;
}

NodeTree nodes_of(const MapLumps& lumps, const Map& map, std::optional<std::string>* damage) {
    try {
        if (const NodeFormat format = node_format(lumps);
            format == NodeFormat::classic || format == NodeFormat::extended)
            return NodeReader(lumps, map).read();
    } catch (const Error& error) {
        if (damage != nullptr)
            *damage = error.cause();
    }
    return build_nodes(map, lumps.origin());
}

} // namespace mw::doom
