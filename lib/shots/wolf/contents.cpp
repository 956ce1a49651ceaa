#include "shots/wolf/contents.hpp"

#include "wolf/outline.hpp"

namespace mw::shots {
namespace {

std::string page_name(int page) {
    return fmt::format("page:{}", page);
}

Element element_in(const wolf::Level& level, wolf::Cell cell, Property code) {
    return {.object = object("cell", fmt::format("{},{}", cell.x, cell.y)),
            .index = level.map().index_of(cell),
            .from = centre_of(cell),
            .to = centre_of(cell),
            .properties = {std::move(code)}};
}

std::vector<std::string> pages_of(const wolf::Level& level, const wolf::Tile& tile,
                                  int first_sprite) {
    std::vector<std::string> pages;
    for (const wolf::Facing facing : wolf::both_facings)
        if (tile.kind == wolf::Tile::Kind::wall)
            pages.push_back(page_name(level.wall_page(tile.wall, 0, facing)));
        else if (tile.kind == wolf::Tile::Kind::door)
            pages.push_back(
                page_name(level.door_page(level.doors()[tile.door].art, facing, first_sprite)));
    return pages;
}

} // namespace

MapContents contents_of(const wolf::Level& level, const wolf::Vswap* vswap) {
    const wolf::Map& map = level.map();
    MapContents contents{.room_size = 4};
    contents.cells.reserve(map.cell_count());
    for (const wolf::Cell cell : map.cells()) {
        Element& ground = contents.cells.emplace_back(
            element_in(level, cell, property("code", level.code(cell))));
        if (vswap != nullptr)
            ground.art = pages_of(level, level.tile(cell), vswap->first_sprite());
        const int code = map.objects[map.index_of(cell)];
        if (code == 0)
            continue;
        Element& thing =
            contents.things.emplace_back(element_in(level, cell, property("code", code)));
        thing.title_prefix = "the object in ";
        if (const WolfObject kind = wolf_object(level.engine(), code);
            vswap != nullptr && kind.is_drawn())
            thing.art = {page_name(vswap->sprite_page(kind.sprite))};
    }
    return contents;
}

ArtChecksums checksums_of(const wolf::Vswap& vswap) {
    ArtChecksums checksums;
    for (int page = 0; page < vswap.first_sound(); ++page)
        if (!vswap.page(page).empty())
            checksums[page_name(page)].whole = crc32(vswap.page(page));
    return checksums;
}

} // namespace mw::shots
