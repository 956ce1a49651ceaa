#include "wolf/map.hpp"

#include <array>

namespace mw::wolf {
namespace {

constexpr int stored_planes = 3;
constexpr int map_name_length = 16;
constexpr int most_slots = 100; // The editor TED5 keeps its own data after them.

Words read_plane(ByteReader in, std::uint16_t rlew_tag, Packing packing) {
    if (packing == Packing::rlew)
        return expand_rlew(in, rlew_tag);
    const Words runs = expand_carmack(in);
    try {
        return expand_rlew(
            ByteView(reinterpret_cast<const std::uint8_t*>(runs.data()), 2 * runs.size()),
            rlew_tag);
    } catch (const Error&) {
        in.fail("a plane ends before its last cell; is MAPHEAD the one that belongs to this file?");
    }
}

} // namespace

std::vector<Cell> Map::cells() const {
    std::vector<Cell> all(cell_count());
    for (int index = 0; index < cell_count(); ++index)
        all[index] = cell_at(index);
    return all;
}

MapHead read_map_head(ByteReader in) {
    MapHead head{in.u16()};
    for (int index = 0; index < most_slots && in.remaining() >= sizeof(std::int32_t); ++index)
        if (const std::int32_t offset = in.i32(); offset > 0)
            head.slots.push_back({index, offset});
    if (head.slots.empty())
        in.fail("it lists no map");
    return head;
}

Map read_map(ByteReader maps, MapSlot slot, std::uint16_t rlew_tag, Packing packing) {
    ByteReader header = maps.at(slot.offset);
    std::array<std::int32_t, stored_planes> offsets{};
    for (std::int32_t& offset : offsets)
        offset = header.i32();
    header.skip(stored_planes * sizeof(std::uint16_t)); // Each plane says itself where it ends.
    Map map;
    map.width = header.u16();
    map.height = header.u16();
    map.name = header.name(map_name_length);

    const auto plane = [&](int number) {
        Words cells = read_plane(maps.at(offsets[number]), rlew_tag, packing);
        if (cells.empty() || std::ssize(cells) != std::int64_t{map.width} * map.height)
            header.fail("plane {} has {} cells, and the map is {} by {}; is MAPHEAD the one that "
                        "belongs to this file?",
                        number, cells.size(), map.width, map.height);
        return cells;
    };
    map.walls = plane(0);
    map.objects = plane(1);
    return map;
}

} // namespace mw::wolf
