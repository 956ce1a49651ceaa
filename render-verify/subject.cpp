#include "subject.hpp"

#include "base/text.hpp"

namespace mw::shots {
namespace {

const Rule camera_outside_map{
    "camera-outside-map", Severity::warning, "A camera is in the void.",
    "There is nothing to draw from there, so it gives no shot. Move the camera, or the player's "
    "start, into the map."};

const Rule unpainted_pixels{
    "hall-of-mirrors", Severity::warning, "Nothing paints part of a view.",
    "The game never clears its frame, so there the player sees a smear of earlier frames. The "
    "shot shows those pixels as palette index 255."};

} // namespace

std::string in_words(std::string objects) {
    std::ranges::replace(objects, ':', ' ');
    return objects;
}

Finding in_the_void(const Origin& map, const Viewpoint& viewpoint) {
    const MapPosition at{viewpoint.values[0], viewpoint.values[1]};
    return {
        .rule = &camera_outside_map,
        .origin = map,
        .message = fmt::format(
            "camera {} at ({}, {}) is outside the map, so it gives no shot; move it into a room",
            viewpoint.name, at.x, at.y),
        .objects = {object("camera", viewpoint.name)},
        .map_position = at};
}

std::optional<Finding> hall_of_mirrors(const Origin& map, const Viewpoint& viewpoint,
                                       const raster::Frame& frame, int pixels,
                                       std::vector<std::string> culprits) {
    // A crack of a few pixels is rounding, which differs with every step that the player takes.
    constexpr double smallest_share = 1.0 / 10000;
    const double share = double(pixels) / frame.width() / frame.height();
    if (share < smallest_share)
        return std::nullopt;
    const std::string places = in_words(listed(culprits, 6));
    culprits.push_back(object("camera", viewpoint.name));
    return Finding{
        &unpainted_pixels, map,
        fmt::format("from camera {}, nothing paints {:.2f}% of the view at {}, so the "
                    "player sees a smear; look there for a broken link or a missing picture",
                    viewpoint.name, 100 * share, places),
        std::move(culprits)};
}

} // namespace mw::shots
