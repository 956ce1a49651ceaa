#include "voxel/magica.hpp"
#include "voxel/magica_graph.hpp"

#include <algorithm>
#include <numeric>

namespace mw::voxel {
namespace {

constexpr std::size_t xyzi_size = 4;
constexpr std::size_t chunk_header_size = 12;

// A colour cube of six levels without its black, then ramps of red, green, blue and grey through
// the ten levels that the cube lacks.
Palette default_magica_palette() {
    constexpr std::uint8_t cube[] = {0xFF, 0xCC, 0x99, 0x66, 0x33, 0x00};
    constexpr std::uint8_t ramp[] = {0xEE, 0xDD, 0xBB, 0xAA, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    Palette palette;
    std::size_t next = 0;
    for (const std::uint8_t r : cube)
        for (const std::uint8_t g : cube)
            for (const std::uint8_t b : cube)
                palette[next++] = {r, g, b};
    --next;
    for (const Rgb hue : {Rgb{1, 0, 0}, Rgb{0, 1, 0}, Rgb{0, 0, 1}, Rgb{1, 1, 1}})
        for (const std::uint8_t level : ramp)
            palette[next++] = {std::uint8_t(hue.r * level), std::uint8_t(hue.g * level),
                               std::uint8_t(hue.b * level)};
    return palette;
}

ByteView read_xyzi(ByteReader chunk, Int3 size) {
    const ByteView voxels =
        chunk.take(chunk.checked_count(chunk.i32(), xyzi_size, "voxels") * xyzi_size);
    for (std::size_t at = 0; at < voxels.size(); at += xyzi_size)
        if (voxels[at] >= size.x || voxels[at + 1] >= size.y || voxels[at + 2] >= size.z)
            chunk.fail("voxel {} at {},{},{} is outside the model's {}", at / xyzi_size, voxels[at],
                       voxels[at + 1], voxels[at + 2], describe_size(size));
    return voxels;
}

// Exporters write as few colours as they use, and Teardown 255.
void read_rgba(ByteReader chunk, Palette& palette) {
    std::uint8_t alpha = 0;
    for (std::size_t index = 0; index < palette.size() && chunk.remaining() > 0; ++index)
        chunk.read_into(std::tie(palette[index].r, palette[index].g, palette[index].b, alpha));
}

Remap colours_in_stored_order() {
    Remap order;
    std::iota(order.begin(), order.end(), std::uint8_t{1});
    return order;
}

// The editor writes a byte for each entry, and its specification says four. A table that does not
// hold each colour once orders nothing, and every voxel has its right colour without it.
Remap read_imap(ByteReader chunk) {
    Remap order;
    const bool is_wide = chunk.remaining() == order.size() * 4;
    IndexSet listed;
    for (std::uint8_t& colour : order) {
        colour = is_wide ? chunk.u32() : chunk.u8();
        listed.set(colour);
    }
    return listed.all() ? order : colours_in_stored_order();
}

class MagicaReader {
public:
    MagicaScene read(ByteReader in) {
        scene_.origin = in.origin();
        if (!in.accept(magica_magic))
            in.fail("not a MagicaVoxel file: it does not begin with \"{}\"", magica_magic);
        in.skip(4); // Every version so far has only added chunks.
        while (in.remaining() >= chunk_header_size && in.position() < main_end_)
            read_chunk(in);
        if (in.position() < main_end_)
            in.fail("the file is cut off within its MAIN chunk");
        if (scene_.shapes.empty())
            in.fail("there is no XYZI chunk, and so no model");
        graph_.place_shapes(scene_);
        for (std::size_t index = 0; index < shown_order_.size(); ++index) {
            const std::uint8_t colour = shown_order_[index];
            scene_.index_of_colour[colour] = index;
            scene_.palette[index] = stored_palette_[std::uint8_t(colour - 1)];
        }
        return std::move(scene_);
    }

private:
    // Children follow their parent, so reading straight on finds them.
    void read_chunk(ByteReader& in) {
        const std::size_t start = in.position();
        const std::string id = in.name(4);
        try {
            const std::size_t length = in.u32();
            const std::size_t children = in.u32();
            const ByteReader chunk = in.section(length);
            if (id == "MAIN" && children > 0) // Some exporters never fill this in.
                main_end_ = in.position() + children;
            else if (id == "MAIN")
                main_end_ = in.size();
            read_contents(id, chunk);
        } catch (const Error& error) {
            fail(scene_.origin, "the {} chunk at byte {}: {}", id, start, error.cause());
        }
    }

    void read_contents(std::string_view id, ByteReader chunk) {
        if (id == "SIZE") {
            size_ = {chunk.i32(), chunk.i32(), chunk.i32()};
            require_sane_size(*size_, {}, "the model");
        } else if (id == "XYZI") {
            if (!size_)
                chunk.fail("no SIZE chunk comes before it");
            scene_.shapes.push_back({*size_, read_xyzi(chunk, *size_)});
        } else if (id == "RGBA") {
            read_rgba(chunk, stored_palette_);
        } else if (id == "IMAP") {
            shown_order_ = read_imap(chunk);
        } else if (id == "TDCZ") { // Skipping it would lose a model and misnumber the rest.
            chunk.fail("Teardown's compressed models are not read");
        } else {
            graph_.read_chunk(id, chunk);
        }
    }

    MagicaScene scene_;
    MagicaGraph graph_;
    Palette stored_palette_ = default_magica_palette();
    Remap shown_order_ = colours_in_stored_order();
    std::optional<Int3> size_;
    std::size_t main_end_ = SIZE_MAX;
};

Bounds bounds_of(const MagicaScene& scene, std::span<const MagicaScene::Instance> instances) {
    std::optional<Bounds> all;
    std::size_t voxels = 0;
    for (const auto& [shape, placement] : instances) {
        const Bounds box = placement.then(magica_axes).bounds({{}, scene.shapes[shape].size});
        all = around(all.value_or(box), box);
        voxels += scene.shapes[shape].voxels.size() / xyzi_size;
    }
    if (!all)
        fail(scene.origin, "every model in the scene is hidden");
    if (voxels > max_cells)
        fail(scene.origin, "the scene places {} voxels, and the limit is {}", voxels, max_cells);
    require_sane_size(all->size(), scene.origin, "the scene");
    return *all;
}

Model assemble(const MagicaScene& scene, std::span<const MagicaScene::Instance> instances) {
    const Bounds bounds = bounds_of(scene, instances);
    const Placement into_model = magica_axes.then({.shift = Int3{} - bounds.low});
    Model model(bounds.size(), scene.palette);
    if (scene.pivot)
        model.pivot = into_model.point(*scene.pivot, pivot_steps);

    for (const auto& [shape, placement] : instances) {
        // The move is linear, so three steps stand for it in the inner loop.
        const Placement move = placement.then(into_model);
        const Int3 corner = move.cell({});
        const Int3 x_step = move.cell({1, 0, 0}) - corner;
        const Int3 y_step = move.cell({0, 1, 0}) - corner;
        const Int3 z_step = move.cell({0, 0, 1}) - corner;
        const ByteView voxels = scene.shapes[shape].voxels;
        for (std::size_t at = 0; at < voxels.size(); at += xyzi_size)
            if (const std::uint8_t colour = voxels[at + 3]; colour != 0)
                model.set(corner + x_step * voxels[at] + y_step * voxels[at + 1] +
                              z_step * voxels[at + 2],
                          scene.index_of_colour[colour]);
    }
    if (scene.stand_in) {
        const std::uint8_t index = scene.index_of_colour[std::uint8_t(*scene.stand_in + 1)];
        std::ranges::replace(model.colours, index, air_index);
        std::swap(model.palette[index], model.palette[air_index]);
    }
    return model;
}

} // namespace

std::size_t MagicaScene::unplaced_shapes() const {
    std::vector<bool> placed(shapes.size());
    for (const Instance& instance : instances)
        placed[instance.shape] = true;
    return std::count(placed.begin(), placed.end(), false);
}

MagicaScene read_magica(ByteReader in) {
    return MagicaReader().read(in);
}

Model model_of(const MagicaScene& scene) {
    return assemble(scene, scene.instances);
}

Model model_of(const MagicaScene& scene, std::size_t shape) {
    // A later frame stands where the first does, so that the scene's pivot suits it too.
    MagicaScene::Instance alone{shape, scene.shapes.at(shape).centring()};
    const auto own = std::ranges::find(scene.instances, shape, &MagicaScene::Instance::shape);
    if (own != scene.instances.end()) {
        alone = *own;
    } else if (!scene.instances.empty()) {
        const auto& [first, placement] = scene.instances.front();
        const Placement uncentring{.shift = Int3{} - scene.shapes[first].centring().shift};
        alone.placement = alone.placement.then(uncentring).then(placement);
    }
    return assemble(scene, {&alone, 1});
}

} // namespace mw::voxel
