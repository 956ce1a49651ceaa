#include "doom/texture_list.hpp"

#include "base/byte_writer.hpp"
#include "base/limits.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

// Records may overlap, so a small lump could otherwise unpack to gigabytes.
constexpr std::size_t max_placements = 1 << 22;

struct RecordSizes {
    std::size_t header; // Its last field is the patch count.
    std::size_t placement;
};

constexpr RecordSizes sizes_in(ListLayout layout) {
    return layout == ListLayout::doom ? RecordSizes{22, 10} : RecordSizes{18, 6};
}

// How many records, read in `layout`, end just where the next one or the lump does.
int snug_records(const ByteReader& in, std::span<const std::uint32_t> positions,
                 ListLayout layout) {
    const RecordSizes sizes = sizes_in(layout);
    int snug = 0;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const std::size_t header_end = positions[i] + sizes.header;
        const std::size_t next = i + 1 < positions.size() ? positions[i + 1] : in.size();
        if (header_end <= in.size() &&
            header_end + in.at(header_end - sizeof(std::uint16_t)).u16() * sizes.placement == next)
            ++snug;
    }
    return snug;
}

TextureDef read_record(ByteReader in, ListLayout layout, std::span<const LumpName> pnames) {
    const auto dead_bytes = [&] { return layout == ListLayout::doom ? in.u32() : 0; };
    TextureDef texture{LumpName::read(in)};
    in.read_into(std::tie(texture.style.flags, texture.style.x_scale, texture.style.y_scale));
    texture.width = in.i16();
    texture.height = in.i16();
    texture.dead_bytes = dead_bytes();
    const int count = in.i16();
    texture.patches.resize(in.checked_count(count, sizes_in(layout).placement, "patches"));
    for (Placement& placement : texture.patches) {
        placement.x = in.i16();
        placement.y = in.i16();
        placement.index = in.i16();
        placement.dead_bytes = dead_bytes();
        if (placement.index >= 0 && placement.index < std::ssize(pnames))
            placement.patch = pnames[placement.index];
    }
    return texture;
}

void write_record(ByteWriter& out, const TextureDef& texture, ListLayout layout,
                  PatchNames& pnames) {
    if (texture.patches.size() > max_table_size)
        fail("texture {} has more than {} patches", texture.name, max_table_size);
    out.write(texture.name.bits());
    out.write_from(std::tie(texture.style.flags, texture.style.x_scale, texture.style.y_scale));
    out.i16(texture.width);
    out.i16(texture.height);
    if (layout == ListLayout::doom)
        out.u32(texture.dead_bytes);
    out.i16(texture.patches.size());
    for (const Placement& placement : texture.patches) {
        if (!placement.patch)
            fail("texture {} uses patch {}, which is not in PNAMES", texture.name, placement.index);
        out.i16(placement.x);
        out.i16(placement.y);
        out.i16(pnames.index_of(*placement.patch));
        if (layout == ListLayout::doom)
            out.u32(placement.dead_bytes);
    }
}

} // namespace

std::vector<LumpName> read_pnames(ByteReader in) {
    const std::size_t claimed = in.u32();
    const std::size_t count = std::min(claimed, in.remaining() / lump_name_length);
    std::vector<LumpName> names(at_most(max_records, count, "patch names", in.origin()));
    std::ranges::generate(names, [&] { return LumpName::read(in); });
    return names;
}

TextureList read_texture_list(ByteReader in, std::span<const LumpName> pnames) {
    const std::size_t count = in.checked_count(in.i32(), 4, "textures");
    std::vector<std::uint32_t> positions(at_most(max_records, count, "textures", in.origin()));
    std::ranges::generate(positions, [&] { return in.u32(); });

    // Nothing in the lump says which layout it has.
    TextureList list;
    if (snug_records(in, positions, ListLayout::strife) >
        snug_records(in, positions, ListLayout::doom))
        list.layout = ListLayout::strife;

    list.textures.reserve(positions.size());
    std::size_t placements = 0;
    for (const std::uint32_t position : positions) {
        list.textures.push_back(read_record(in.at(position), list.layout, pnames));
        placements += list.textures.back().patches.size();
        if (placements > max_placements)
            in.fail("its textures place more than the limit of {} patches", max_placements);
    }
    return list;
}

PatchNames::PatchNames(std::vector<LumpName> start) : names_(std::move(start)) {
    for (int index = 0; index < std::ssize(names_); ++index)
        indexes_.emplace(names_[index], index);
}

int PatchNames::index_of(LumpName patch) {
    const auto [place, is_new] = indexes_.try_emplace(patch, names_.size());
    if (is_new)
        names_.push_back(patch);
    if (names_.size() > max_table_size)
        fail("the textures need more than 32,767 patches, which is all that PNAMES can index; "
             "prune the packs first");
    return place->second;
}

Bytes PatchNames::write() const {
    ByteWriter out;
    out.i32(names_.size());
    for (const LumpName name : names_)
        out.write(name.bits());
    return out.finish();
}

Bytes write_texture_list(const TextureList& list, PatchNames& pnames) {
    ByteWriter out;
    out.i32(list.textures.size());
    std::size_t position_field = out.size();
    out.append(Bytes(list.textures.size() * sizeof(std::uint32_t)));
    for (const TextureDef& texture : list.textures) {
        out.overwrite<std::uint32_t>(position_field, out.size());
        position_field += sizeof(std::uint32_t);
        write_record(out, texture, list.layout, pnames);
    }
    return out.finish();
}

} // namespace mw::doom
