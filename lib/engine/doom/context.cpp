#include "engine/doom/context.hpp"

#include <bit>

namespace mw::doom {

const Picture* RenderContext::picture(Surface surface, LumpName name, TileUse use,
                                      MapElement user) const {
    const Art& art = level.art();
    const Picture* found = art.picture(surface, name, use, tic);
    const bool may_be_unknown = found == nullptr || surface == Surface::flat;
    if (may_be_unknown && art.has_game_data() && !textures().knows(surface, name))
        report.unknown_names.try_emplace({surface, name}, user);
    return found;
}

int RenderContext::period(const Picture& texture) const {
    return drawing().repeats_at_power_of_two ? int(std::bit_floor(unsigned(texture.width)))
                                             : texture.width;
}

Light RenderContext::wall_light(const Seg& seg, int level_of_sector) const {
    const int contrast = seg.start.y == seg.end.y ? -1 : seg.start.x == seg.end.x ? 1 : 0;
    return {level.art(), eye.lens, level_of_sector, contrast};
}

} // namespace mw::doom
