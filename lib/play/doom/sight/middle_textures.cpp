#include "play/doom/sight/middle_textures.hpp"

#include "doom/pegging.hpp"

namespace mw::doom {

Cover MiddleTextures::cover(Face face, Heights near, Heights far, Heights span) {
    const Linedef& line = linked_.map.lines[line_of(face)];
    const SideTexture& middle = linked_.map.sides[line.sides[side_of(face)]][Part::middle];
    const Picture* picture = linked_.textures.picture(Surface::wall, middle.texture);
    if (picture == nullptr)
        return Cover::none;
    const int top = pegged_top(line, Part::middle, near, &far, picture->height) +
                    static_cast<int>(middle.offset.y);
    if (span.shared_with({top - picture->height, top}) != span)
        return Cover::none;
    const auto [known, is_new] = has_holes_.try_emplace(picture);
    if (is_new)
        known->second = picture->has_holes();
    // A special or a tag may make it translucent.
    return line.special != Special() || known->second ? Cover::see_through : Cover::solid;
}

} // namespace mw::doom
