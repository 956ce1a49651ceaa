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

Pose turned_pose(const Sprite& sprite, int first_picture, int view_type, Vec2 eye, Vec2 forward) {
    const ViewType* type = std::ranges::find(view_types, view_type, &ViewType::number);
    if (type == std::end(view_types))
        return {first_picture, sprite.has(Sprite::flip_x)};

    const Vec2 gaze = type->by_bearing ? to_vec(sprite.position) - eye : forward;
    const auto gaze_angle = static_cast<int>(std::floor(turns_of(gaze) * full_turn + 0.5));
    constexpr int face_to_face = full_turn / 2 + full_turn / 16;
    const int turned = (sprite.ang - gaze_angle + face_to_face) & (full_turn - 1);
    const char picture = type->pictures[turned / type->angle_per_view % type->pictures.size()];
    const bool mirrored = picture < 'a';
    return {first_picture + picture - (mirrored ? 'A' : 'a'), mirrored};
}

} // namespace mw::build
