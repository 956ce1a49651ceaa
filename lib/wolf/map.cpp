#include "wolf/map.hpp"

#include <algorithm>
#include <array>

namespace mw::wolf {
namespace {

constexpr int stored_planes = 3;
constexpr int map_name_length = 16;
constexpr int map_header_size = 38;
constexpr int stock_slots = 100;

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

bool is_map_header(ByteView maps, std::int32_t offset) {
    const auto has_room = [&](std::int32_t at, int bytes) {
        return at > 0 && at <= std::ssize(maps) - bytes;
    };
    if (!has_room(offset, map_header_size))
        return false;
    ByteReader header = ByteReader(maps).at(offset);
    const std::int32_t walls = header.i32();
    const std::int32_t objects = header.i32();
    return has_room(walls, sizeof(std::uint16_t)) && has_room(objects, sizeof(std::uint16_t)) &&
           walls < objects;
}

} // namespace

std::vector<Cell> Map::cells() const {
    std::vector<Cell> all(cell_count());
    for (int index = 0; index < cell_count(); ++index)
        all[index] = cell_at(index);
    return all;
}

MapHead read_map_head(ByteReader in, ByteView maps) {
    MapHead head{in.u16()};
    std::int32_t furthest = 0;
    for (int index = 0; in.remaining() >= sizeof(std::int32_t); ++index) {
        const std::int32_t offset = in.i32();
        // Altered engines have more slots, but there the editor TED5 keeps data of its own.
        if (index < stock_slots ? offset > 0 : offset > furthest && is_map_header(maps, offset)) {
            head.slots.push_back({index, offset});
            furthest = std::max(furthest, offset);
        }
    }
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
