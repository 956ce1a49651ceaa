#include "voxel/kv6.hpp"

#include "base/byte_writer.hpp"
#include "base/vec2.hpp"
#include "image/palette.hpp"
#include "voxel/shell.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw::voxel {
namespace {

constexpr std::string_view kv6_palette_magic = "SPal";
constexpr std::size_t kv6_voxel_size = 8;
constexpr std::uint8_t neutral_brightness = 128;

struct Kv6Voxel {
    Rgb colour;
    std::uint8_t brightness = neutral_brightness;
    std::uint16_t z = 0;
    std::uint8_t faces = 0;
    std::uint8_t normal = 0;

    auto fields() { return std::tie(colour.b, colour.g, colour.r, brightness, z, faces, normal); }
};

// Voxlap lights a voxel by one of 255 normals, which run from top to bottom along a spiral that
// turns by the golden angle. The last value stands for none.
std::uint8_t normal_for(std::uint8_t faces) {
    constexpr int normals = 255;
    constexpr double golden_turn = 0.3819660112501052;
    const auto lean = [&](std::uint8_t low, std::uint8_t high) {
        return double((faces & low) != 0) - double((faces & high) != 0);
    };
    const Vec2 across{lean(face::left, face::right), lean(face::back, face::front)};
    const double along = lean(face::top, face::bottom);

    int best = normals;
    double closest = 0;
    for (int normal = 0; normal < normals; ++normal) {
        const double z = (2.0 * normal + 1) / normals - 1;
        const double closeness =
            z * along + std::sqrt(1 - z * z) * dot(across, unit_vector(normal * golden_turn));
        if (closeness > closest) {
            closest = closeness;
            best = normal;
        }
    }
    return best;
}

std::array<std::uint8_t, face::all + 1> normals_by_faces() {
    std::array<std::uint8_t, face::all + 1> normals{};
    for (std::size_t faces = 0; faces < normals.size(); ++faces)
        normals[faces] = normal_for(faces);
    return normals;
}

int vga_key(Rgb colour) {
    return colour.r >> 2 << 12 | colour.g >> 2 << 6 | colour.b >> 2;
}

// The indices that have each colour, from the lowest.
std::unordered_map<int, Bytes> indices_by_colour(const Palette& palette) {
    std::unordered_map<int, Bytes> indices;
    for (std::size_t index = 0; index < palette.size(); ++index)
        indices[vga_key(palette[index])].push_back(index);
    return indices;
}

Remap brightness_by_index(const Palette& palette) {
    std::array<int, std::tuple_size_v<Palette>> keys{};
    std::ranges::transform(palette, keys.begin(), vga_key);
    Remap brightness{};
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::ptrdiff_t repeat = std::count(keys.begin(), keys.begin() + index, keys[index]);
        brightness[index] =
            neutral_brightness + (neutral_brightness + repeat < UINT8_MAX ? repeat : 0);
    }
    return brightness;
}

// Nothing unless the palette has every one of the colours.
std::optional<IndexedColours> look_up_colours(std::span<const Kv6Voxel> voxels,
                                              const Palette& palette) {
    const std::unordered_map<int, Bytes> indices = indices_by_colour(palette);
    IndexedColours indexed{palette};
    indexed.indices.reserve(voxels.size());
    for (const Kv6Voxel& voxel : voxels) {
        const auto found = indices.find(vga_key(voxel.colour));
        if (found == indices.end())
            return std::nullopt;
        const std::size_t repeat = voxel.brightness - neutral_brightness;
        const bool is_repeat = voxel.brightness < UINT8_MAX && repeat < found->second.size();
        indexed.indices.push_back(found->second[is_repeat ? repeat : 0]);
    }
    return indexed;
}

Int3 read_kv6_pivot(ByteReader& in) {
    Int3 pivot;
    for (int axis = 0; axis < axis_count; ++axis) {
        const std::optional<int> steps = to_pivot_steps(in.read<float>());
        if (!steps)
            in.fail("the pivot is not a number, or is impossibly far away");
        pivot[axis] = *steps;
    }
    return pivot;
}

Model fill_columns(Int3 size, std::span<const Kv6Voxel> voxels, const IndexedColours& colours,
                   ByteReader counts) {
    Shell shell(size, colours.palette);
    std::size_t next = 0;
    for (int column = 0; column < size.x * size.y; ++column) {
        const int x = column / size.y;
        const int y = column % size.y;
        const std::size_t end = next + counts.u16();
        if (end > voxels.size())
            counts.fail("column x={} y={} needs more than the {} voxels that there are", x, y,
                        voxels.size());
        for (int free_from = 0; next < end; ++next) {
            const int z = voxels[next].z;
            if (z < free_from || z >= size.z)
                counts.fail("voxel {} in column x={} y={} has z={}, which is out of order or range",
                            next, x, y, z);
            shell.add({x, y, z}, {&colours.indices[next], 1}, voxels[next].faces);
            free_from = z + 1;
        }
    }
    if (next != voxels.size())
        counts.fail("the columns hold {} of the {} voxels", next, voxels.size());
    return std::move(shell).finish();
}

} // namespace

Kv6 read_kv6(ByteReader in, const GameColours* game) {
    if (!in.accept(kv6_magic))
        in.fail("not a KV6: it does not begin with {}", kv6_magic);
    const Int3 size{in.i32(), in.i32(), in.i32()};
    require_sane_size(size, in.origin(), "the model");
    const Int3 pivot = read_kv6_pivot(in);

    std::vector<Kv6Voxel> voxels(in.checked_count(in.i32(), kv6_voxel_size, "voxels"));
    std::vector<Rgb> colours;
    for (Kv6Voxel& voxel : voxels) {
        in.read_into(voxel.fields());
        colours.push_back(voxel.colour);
    }
    in.skip(in.checked_count(size.x, 4, "slice counts") * 4); // The columns' say the same.
    const ByteReader counts =
        in.section(in.checked_count(std::int64_t{size.x} * size.y, 2, "column counts") * 2);

    std::optional<IndexedColours> indexed;
    if (in.accept(kv6_palette_magic))
        indexed = look_up_colours(voxels, read_vga_or_rgb_palette(in));
    const bool has_palette = indexed.has_value();
    if (!indexed)
        indexed = index_colours(colours, game);

    Kv6 kv6{fill_columns(size, voxels, *indexed, counts), has_palette, indexed->exact};
    kv6.model.pivot = pivot;
    return kv6;
}

Bytes write_kv6(const Model& model) {
    static const auto normals = normals_by_faces();
    const Int3 size = model.size();
    const Remap brightness = brightness_by_index(model.palette);
    ByteWriter out;
    out.append(kv6_magic);
    out.write_from(std::tie(size.x, size.y, size.z));
    for (int axis = 0; axis < axis_count; ++axis)
        out.write(static_cast<float>(model.pivot[axis]) / pivot_steps);
    out.u32(model.solid.surface().count());

    std::vector<std::uint32_t> in_slice(size.x);
    std::vector<std::uint16_t> in_column(std::size_t(size.x) * size.y);
    model.solid.for_each_on_surface([&](Int3 cell, std::uint8_t faces) {
        const std::uint8_t index = model.colour_at(cell);
        Kv6Voxel voxel{.colour = model.palette[index],
                       .brightness = brightness[index],
                       .z = static_cast<std::uint16_t>(cell.z),
                       .faces = faces,
                       .normal = normals[faces]};
        out.write_from(voxel.fields());
        ++in_slice[cell.x];
        ++in_column[std::size_t(cell.x) * size.y + cell.y];
    });
    for (const std::uint32_t count : in_slice)
        out.u32(count);
    for (const std::uint16_t count : in_column)
        out.u16(count);
    out.append(kv6_palette_magic);
    out.append(write_vga_palette(model.palette));
    return out.finish();
}

} // namespace mw::voxel
