#include "base/byte_writer.hpp"
#include "voxel/colours.hpp"
#include "voxel/magica.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

constexpr int magica_version = 150;

template <typename WriteContents>
void write_chunk(ByteWriter& out, std::string_view id, WriteContents write_contents) {
    out.append(id);
    const std::size_t lengths = out.size();
    out.write(std::uint64_t{0});
    write_contents();
    const std::uint32_t length = out.size() - lengths - 8;
    out.overwrite(id == "MAIN" ? lengths + 4 : lengths, length); // MAIN has only children.
}

// A dictionary of one entry, or of none if the value is empty.
void write_attribute(ByteWriter& out, std::string_view key = {}, std::string_view value = {}) {
    out.i32(value.empty() ? 0 : 1);
    if (value.empty())
        return;
    for (const std::string_view text : {key, value}) {
        out.u32(text.size());
        out.append(text);
    }
}

void write_transform(ByteWriter& out, int id, std::string_view name, std::string_view shift) {
    write_chunk(out, "nTRN", [&] {
        out.i32(id);
        write_attribute(out, "_name", name);
        out.i32(id + 1);           // Its child.
        out.i32(-1);               // Reserved.
        out.i32(id == 0 ? -1 : 0); // Its layer; the root has none.
        out.i32(1);                // Frames.
        write_attribute(out, "_t", shift);
    });
}

// The tree that the editor expects: a root, a group, and in it the shape under its own transform.
void write_scene(ByteWriter& out, std::string_view name, Int3 shift) {
    write_transform(out, 0, {}, {});
    write_chunk(out, "nGRP", [&] {
        out.i32(1);
        write_attribute(out);
        out.i32(1); // One child,
        out.i32(2); // which is node 2.
    });
    write_transform(out, 2, name, fmt::format("{} {} {}", shift.x, shift.y, shift.z));
    write_chunk(out, "nSHP", [&] {
        out.i32(3);
        write_attribute(out);
        out.i32(1); // One model,
        out.i32(0); // the first.
        write_attribute(out);
    });
    write_chunk(out, "LAYR", [&] {
        out.i32(0);
        write_attribute(out);
        out.i32(-1); // Reserved.
    });
}

struct Xyzi {
    std::uint8_t x, y, z, colour;
};

// A voxel of air_index wraps round to colour 0, which the caller must replace.
std::vector<Xyzi> list_voxels(const Model& model) {
    const Int3 last = model.size() - Int3{1, 1, 1};
    std::vector<Xyzi> voxels(model.solid.count());
    Xyzi* next = voxels.data();
    model.solid.for_each([&](Int3 cell) {
        *next++ = {std::uint8_t(cell.x), std::uint8_t(last.y - cell.y),
                   std::uint8_t(last.z - cell.z), std::uint8_t(model.colour_at(cell) + 1)};
    });
    return voxels;
}

// Lends air_index an unused entry and returns the words that record it, or failing that merges it
// with the nearest colour.
std::string replace_air_index(const Model& model, std::span<Xyzi> voxels, Palette& palette) {
    const IndexSet used = used_colours(model);
    std::uint8_t stand_in = nearest_to_air_index(palette);
    std::string record;
    if (!used.all()) {
        for (stand_in = air_index; used[stand_in];)
            --stand_in;
        std::swap(palette[stand_in], palette[air_index]);
        record = fmt::format(" {} {}", stand_in_keyword, stand_in);
    }
    for (Xyzi& voxel : voxels)
        if (voxel.colour == 0)
            voxel.colour = stand_in + 1;
    return record;
}

} // namespace

Bytes write_magica(const Model& model) {
    const Int3 size = model.size();
    if (std::max({size.x, size.y, size.z}) > max_magica_side)
        fail("the model is {}, and MagicaVoxel takes {} a side", describe_size(size),
             max_magica_side);

    const Int3 on_the_ground{0, 0, size.z / 2};
    const Placement into_scene = magica_axes.then({.shift = {0, size.y, size.z}})
                                     .then(MagicaScene::Shape{size}.centring())
                                     .then({.shift = on_the_ground});
    std::string name = fmt::format("{} {}", pivot_keyword,
                                   describe_pivot(into_scene.point(model.pivot, pivot_steps)));
    Palette palette = model.palette;
    std::vector<Xyzi> voxels = list_voxels(model);
    if (std::ranges::count(voxels, 0, &Xyzi::colour) > 0)
        name += replace_air_index(model, voxels, palette);

    constexpr std::size_t room_for_the_rest = 2048;
    const ByteView listed(reinterpret_cast<const std::uint8_t*>(voxels.data()),
                          voxels.size() * sizeof(Xyzi));
    ByteWriter out;
    out.reserve(listed.size() + room_for_the_rest);
    out.append(magica_magic);
    out.i32(magica_version);
    write_chunk(out, "MAIN", [&] {
        write_chunk(out, "SIZE", [&] { out.write_from(std::tie(size.x, size.y, size.z)); });
        write_chunk(out, "XYZI", [&] {
            out.u32(voxels.size());
            out.append(listed);
        });
        write_scene(out, name, on_the_ground);
        write_chunk(out, "RGBA", [&] {
            for (const Rgb colour : palette)
                out.append(std::array<std::uint8_t, 4>{colour.r, colour.g, colour.b, UINT8_MAX});
        });
    });
    return out.finish();
}

} // namespace mw::voxel
