#include "voxel/slab6_vox.hpp"

#include "base/byte_writer.hpp"
#include "image/palette.hpp"
#include "voxel/colours.hpp"

namespace mw::voxel {
namespace {

constexpr std::size_t slab6_header_size = 12;

// In floating point, which no sizes can overflow.
double slab6_file_size(Int3 size) {
    return double(size.x) * size.y * size.z + slab6_header_size + palette_bytes;
}

} // namespace

bool is_slab6_vox(ByteView bytes) {
    ByteReader in(bytes);
    return bytes.size() >= slab6_header_size &&
           slab6_file_size({in.i32(), in.i32(), in.i32()}) == double(bytes.size());
}

Model read_slab6_vox(ByteReader in) {
    const Int3 size{in.i32(), in.i32(), in.i32()};
    if (slab6_file_size(size) != double(in.size()))
        in.fail("it lacks MagicaVoxel's magic, and as a SLAB6 VOX of {} it would have {} bytes, "
                "not {}",
                describe_size(size), slab6_file_size(size), in.size());
    require_sane_size(size, in.origin(), "the model");

    Model model(size);
    in.take_into(model.colours);
    model.palette = read_vga_or_rgb_palette(in);
    for (int x = 0; x < size.x; ++x)
        for (int y = 0; y < size.y; ++y)
            for (int z = 0; z < size.z; ++z)
                if (model.colour_at({x, y, z}) != air_index)
                    model.solid.insert({x, y, z});
    return model;
}

Bytes write_slab6_vox(const Model& model) {
    const std::uint8_t stand_in = nearest_to_air_index(model.palette);
    Bytes cells(model.colours.size(), air_index);
    model.solid.for_each([&](Int3 cell) {
        const std::uint8_t colour = model.colour_at(cell);
        cells[model.index_of(cell)] = colour == air_index ? stand_in : colour;
    });

    const Int3 size = model.size();
    ByteWriter out;
    out.reserve(slab6_header_size + cells.size() + palette_bytes);
    out.write_from(std::tie(size.x, size.y, size.z));
    out.append(cells);
    out.append(write_vga_palette(model.palette));
    return out.finish();
}

} // namespace mw::voxel
