#include "play/wolf/pushwall.hpp"

#include "play/wolf/reach.hpp"

namespace mw::wolf {
namespace {

bool stops_pushwall(const Level& level, Cell cell) {
    if (!level.map().contains(cell))
        return true;
    const Tile& tile = level.tile(cell);
    const int object = level.map().objects[level.map().index_of(cell)];
    return tile.kind == Tile::Kind::door || tile.is_barrier ||
           (tile.kind == Tile::Kind::wall && !tile.is_pushwall) ||
           wolf_object(level.engine(), object).blocks;
}

// Where it rests after one of the pushes open to the player, unless one of them lets him finish.
std::optional<Cell> rest_in_the_way(const Level& level, const Reach& before, Cell pushwall,
                                    int slide) {
    Cell worst = pushwall;
    for (const Cell step : compass) {
        if (!before.contains(pushwall - step) || stops_pushwall(level, pushwall + step))
            continue;
        Cell rest = pushwall;
        bool may_move_on = false; // On another marker, it can be pushed again.
        for (int moved = 0; moved < slide && !stops_pushwall(level, rest + step); ++moved) {
            rest = rest + step;
            may_move_on = may_move_on || level.tile(rest).is_pushwall;
        }
        if (may_move_on || Reach(before, pushwall - step, {.block = rest}).ends_level())
            return std::nullopt;
        worst = rest;
    }
    return worst;
}

} // namespace

std::optional<Plug> plug_of(const Level& level, Cell pushwall) {
    const Reach before(level, {.block = pushwall});
    if (before.ends_level())
        return std::nullopt;
    std::optional<Plug> plug;
    for (const int slide : pushwall_slides) {
        const std::optional<Cell> rest = rest_in_the_way(level, before, pushwall, slide);
        if (rest && plug)
            plug->slide.reset();
        else if (rest)
            plug = Plug{*rest, slide};
    }
    return plug;
}

} // namespace mw::wolf
