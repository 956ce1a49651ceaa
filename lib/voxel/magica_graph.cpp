#include "voxel/magica_graph.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

// Nodes can be shared, so a small file could describe an endless or a vast scene.
constexpr int max_scene_depth = 200;
constexpr int max_scene_visits = 1 << 20;

using Attributes = std::map<std::string_view, std::string_view>;

Attributes read_attributes(ByteReader& in) {
    const auto text = [&] { return text_of(in.take(in.checked_count(in.i32(), 1, "letters"))); };
    Attributes attributes;
    for (std::size_t left = in.checked_count(in.i32(), 8, "attributes"); left > 0; --left) {
        const std::string_view key = text();
        attributes[key] = text();
    }
    return attributes;
}

struct Keyframe {
    int shape = 0; // Only in an nSHP chunk.
    Attributes attributes;

    int time() const {
        const auto frame = attributes.find("_f");
        return frame != attributes.end() ? parse_number<int>(frame->second).value_or(0) : 0;
    }
};

// Keyframes are not always stored in their order.
std::optional<Keyframe> read_first_keyframe(ByteReader& in, bool has_shape) {
    std::optional<Keyframe> first;
    for (int left = in.i32(); left > 0; --left) {
        Keyframe next{.shape = has_shape ? in.i32() : 0};
        if (in.remaining() > 0 || !has_shape)
            next.attributes = read_attributes(in);
        if (!first || next.time() < first->time())
            first = std::move(next);
    }
    return first;
}

// Two bits each for the axes that x and y follow, then a sign bit for each of the three.
Placement parse_rotation(std::string_view text, const ByteReader& in) {
    const int bits = parse_number<int>(text).value_or(0);
    const int x = bits & 3;
    const int y = bits >> 2 & 3;
    if (x == y || x >= axis_count || y >= axis_count)
        in.fail("\"{}\" is not a rotation", text);
    const auto sign = [&](int bit) { return (bits >> bit & 1) != 0 ? -1 : 1; };
    return {{x, y, axis_count - x - y}, {sign(4), sign(5), sign(6)}};
}

bool is_within_reach(Int3 shift) {
    return Bounds{Int3{1, 1, 1} * -max_distance, Int3{1, 1, 1} * max_distance}.contains(shift);
}

Int3 parse_translation(std::string_view text, const ByteReader& in) {
    const std::vector<std::string_view> words = split_words(text);
    Int3 shift{max_distance, max_distance, max_distance};
    if (words.size() == axis_count)
        for (int axis = 0; axis < axis_count; ++axis)
            shift[axis] = parse_number<int>(words[axis]).value_or(max_distance);
    if (!is_within_reach(shift))
        in.fail("\"{}\" is not a translation, or is impossibly far", text);
    return shift;
}

void read_name(std::string_view name, MagicaScene& scene) {
    const std::vector<std::string_view> all = split_words(name, " \t,");
    const std::span words(all);
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (equal_ignoring_case(words[i], pivot_keyword) && i + axis_count < words.size() &&
            !scene.pivot)
            scene.pivot = parse_pivot(words.subspan(i + 1, axis_count));
        if (words[i] == stand_in_keyword)
            scene.stand_in = parse_number<std::uint8_t>(words[i + 1]);
    }
}

} // namespace

struct MagicaGraph::Walk {
    MagicaScene& scene;
    int visits = 0;
};

MagicaGraph::Node& MagicaGraph::read_node(ByteReader& chunk) {
    const int id = chunk.i32();
    Attributes attributes = read_attributes(chunk);
    return nodes_[id] = {.name = attributes["_name"], .hidden = attributes["_hidden"] == "1"};
}

void MagicaGraph::read_transform(ByteReader chunk) {
    Node& node = read_node(chunk);
    node.children = {chunk.i32()};
    chunk.skip(4); // Reserved.
    node.layer = chunk.i32();
    Attributes frame = read_first_keyframe(chunk, false).value_or(Keyframe()).attributes;
    if (frame.contains("_r"))
        node.placement = parse_rotation(frame["_r"], chunk);
    if (frame.contains("_t"))
        node.placement.shift = parse_translation(frame["_t"], chunk);
}

void MagicaGraph::read_chunk(std::string_view id, ByteReader chunk) {
    if (id == "nTRN") {
        read_transform(chunk);
    } else if (id == "nGRP") {
        Node& node = read_node(chunk);
        node.children.resize(chunk.checked_count(chunk.i32(), 4, "children"));
        for (int& child : node.children)
            child = chunk.i32();
    } else if (id == "nSHP") {
        Node& node = read_node(chunk);
        if (const std::optional<Keyframe> first = read_first_keyframe(chunk, true))
            node.shape = first->shape;
    } else if (id == "LAYR") {
        const int layer = chunk.i32();
        if (read_attributes(chunk)["_hidden"] == "1")
            hidden_layers_.insert(layer);
    }
}

void MagicaGraph::place_shapes(MagicaScene& scene) const {
    if (nodes_.empty()) { // Before there were scenes, several models were an animation.
        scene.instances.push_back({0, scene.shapes[0].centring()});
        return;
    }
    for (const auto& [id, node] : nodes_)
        read_name(node.name, scene);
    Walk walk{scene};
    visit(walk, 0, {}, 0);
}

void MagicaGraph::visit(Walk& walk, int id, const Placement& parent, int depth) const {
    MagicaScene& scene = walk.scene;
    const auto found = nodes_.find(id);
    if (found == nodes_.end())
        fail(scene.origin, "the scene needs node {}, and no nTRN, nGRP or nSHP chunk gives it", id);
    if (depth > max_scene_depth || ++walk.visits > max_scene_visits)
        fail(scene.origin, "scene node {} is inside itself, over {} deep or one of over {}", id,
             max_scene_depth, max_scene_visits);
    const Node& node = found->second;
    if (node.hidden || hidden_layers_.contains(node.layer))
        return;

    const Placement placement = node.placement.then(parent);
    if (!is_within_reach(placement.shift))
        fail(scene.origin, "the nTRN chunk of node {} moves it impossibly far", id);
    if (node.shape) {
        const std::size_t shape = *node.shape;
        if (shape >= scene.shapes.size())
            fail(scene.origin, "the nSHP chunk of node {} shows model {}, and the file has {}", id,
                 *node.shape, counted(scene.shapes.size(), "model"));
        scene.instances.push_back({shape, scene.shapes[shape].centring().then(placement)});
    }
    for (const int child : node.children)
        visit(walk, child, placement, depth + 1);
}

} // namespace mw::voxel
