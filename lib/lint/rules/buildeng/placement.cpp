#include "lint/rules/buildeng/checks.hpp"

namespace mw::lint {
namespace {

using build::Sprite;

constexpr Rule sprite_index_out_of_range{
    "sprite-index-out-of-range", Severity::error,
    "A sprite's sector, status list or tile does not exist.",
    "The game indexes its tables with the number. It is a warning where the number is inside the "
    "engine's table, and for EDuke32, whose loader drops the sprite or finds it a sector. Delete "
    "the sprite and place it again."};

constexpr Rule sprite_outside_map{
    "sprite-outside-map", Severity::warning, "A sprite is in no sector.",
    "A pickup there cannot be reached, and an actor costs a search of the whole map each time it "
    "moves. It is a note for a control sprite, an aligned or hidden one, and one that is just "
    "past the edge, as these work from their stored sector. Move it inside, or delete it."};

constexpr Rule sprite_in_other_sector{
    "sprite-in-other-sector", Severity::note, "A sprite lies outside the sector that it names.",
    "It is drawn, and acts, with the sector that it names, so it may pop in and out of view. "
    "Mappers use this on purpose. Otherwise drag it a little in the editor, which updates the "
    "number."};

constexpr Rule sprite_off_grid{
    "sprite-off-grid", Severity::note, "A sprite is beyond the editor's grid.",
    "Past 524,288 units the editor cannot reach it, and distances to it overflow. Delete it."};

void check_indexes(MapCheck& check, int index) {
    const Sprite& sprite = check.map.sprites[index];
    const bool repaired = map_loading(check.target).repairs_sprites;
    const auto check_index = [&](std::string_view what, int number, int used, int table) {
        if (in_table(number, used))
            return;
        const bool wild = !repaired && !in_table(number, table);
        check
            .report(sprite_index_out_of_range, {the_sprite(index), object("field", what)},
                    "has {} {}, outside 0 to {}, so {}; place it again", what, number, used - 1,
                    wild ? "the game reads out of bounds" : "it may never appear")
            .severity = error_if(wild);
    };
    check_index("sector", sprite.sectnum, check.map.sectors.size(), check.limits.sectors);
    check_index("status", sprite.statnum, status_lists, status_lists + 1);
    check_index("tile", sprite.picnum, check.limits.tiles, check.limits.tiles);
}

bool works_from_stored_sector(const MapCheck& check, const Sprite& sprite) {
    constexpr double within_reach = 64;
    return sprite.has(Sprite::alignment) || sprite.has(Sprite::invisible) ||
           (check.has_duke_tags && duke::is_control_tile(sprite.picnum)) ||
           check.shape.distance_to_edge(sprite.sectnum, build::to_vec(sprite.position)) <=
               within_reach;
}

void check_position(MapCheck& check, int index) {
    const Sprite& sprite = check.map.sprites[index];
    const Vec2 at = build::to_vec(sprite.position);
    if (std::max(std::abs(at.x), std::abs(at.y)) > editor_grid_reach) {
        check.report(sprite_off_grid, {the_sprite(index)},
                     "is beyond the grid, where the editor cannot reach it; delete it");
        return;
    }
    if (!check.map.has_sector(sprite.sectnum) || !check.shape.is_closed(sprite.sectnum) ||
        check.shape.holds(sprite.sectnum, at))
        return;
    // A sprite laid on a slanting wall is rounded to either side of it.
    if (check.shape.distance_to_edge(sprite.sectnum, at) <= 2)
        return;
    if (const auto found = check.shape.sector_at(at))
        check.report(sprite_in_other_sector, {the_sprite(index)},
                     "names sector {} but lies in sector {}, so it shows only with the first; "
                     "nudge it in the editor",
                     sprite.sectnum, *found);
    else
        check
            .report(sprite_outside_map, {the_sprite(index)},
                    "is in no sector, so it is out of reach, and slow if it moves; move it into "
                    "sector {}, or delete it",
                    sprite.sectnum)
            .severity = warning_if(!works_from_stored_sector(check, sprite));
}

void check_placement(MapCheck& check) {
    for (const int sprite : indexes_of(check.map.sprites)) {
        check_indexes(check, sprite);
        check_position(check, sprite);
    }
}

constexpr const Rule* placement_rules[] = {&sprite_index_out_of_range, &sprite_outside_map,
                                           &sprite_in_other_sector, &sprite_off_grid};

} // namespace

const BuildChecks placement_checks{{"Build: sprites", placement_rules}, check_placement};

} // namespace mw::lint
