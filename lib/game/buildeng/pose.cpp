#include "game/buildeng/pose.hpp"

#include "buildeng/geometry.hpp"

#include <algorithm>
#include <string_view>

namespace mw::build {
namespace {

struct ViewType {
    int number;
    bool by_bearing; // From the eye to the sprite; otherwise by the way that the eye faces.
    int angle_per_view;
    // A picture for each view, repeating. A capital means mirrored; both cases start at a.
    std::string_view pictures;
};

constexpr ViewType view_types[] = {
    {2, false, 256, "ab"},      {3, false, 128, "abcdDCBA"},     {4, false, 128, "abcdDCBA"},
    {5, true, 256, "abcdeDCB"}, {7, true, 170, "abcdefgFEDCBA"}, {8, false, 256, "abcdefgh"},
};

} // namespace

Pose turned_pose(const Sprite& sprite, const Views& views, Vec2 eye, Vec2 forward) {
    const ViewType* type = std::ranges::find(view_types, views.type, &ViewType::number);
    if (type == std::end(view_types))
        return {views.first_picture, sprite.has(Sprite::flip_x)};

    const Vec2 gaze = (type->by_bearing && !views.turns_by_facing) || views.turns_as_in_blood
                          ? to_vec(sprite.position) - eye
                          : forward;
    const auto gaze_angle = static_cast<int>(std::floor(turns_of(gaze) * full_turn + 0.5));
    const int turned =
        (sprite.ang - gaze_angle) * (views.turns_as_in_blood ? -1 : 1) + full_turn / 2;
    const int view = views.type == 7 && views.rounds_twelfths
                         ? ((turned + full_turn / 24) & (full_turn - 1)) * 12 / full_turn
                         : ((turned + full_turn / 16) & (full_turn - 1)) / type->angle_per_view;
    const char picture = type->pictures[view % type->pictures.size()];
    const bool mirrored = picture < 'a';
    return {views.first_picture + (picture - (mirrored ? 'A' : 'a')) * views.stride, mirrored};
}

} // namespace mw::build
