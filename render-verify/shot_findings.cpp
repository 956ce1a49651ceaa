#include "shot_findings.hpp"

#include "base/text.hpp"
#include "shot_rules.hpp"

#include <fmt/format.h>

namespace mw::shots {
namespace {

const Rule camera_outside_map{
    "camera-outside-map", Severity::warning, "A camera is in the void.",
    "There is nothing to draw from there, so it gives no shot. Move the camera, or the player's "
    "start, into the map."};

const Rule no_start_to_shoot{
    "no-start-to-shoot", Severity::warning, "A map has no start to shoot from.",
    "Without --cameras or --auto it gives no shot. Place a start for the first player."};

const Rule unpainted_pixels{
    "hall-of-mirrors", Severity::warning, "Nothing paints part of a view.",
    "The game never clears its frame, so there the player sees a smear of earlier frames. The "
    "shot shows those pixels as palette index 255."};

const Rule game_data_missing{
    "game-data-missing", Severity::note, "Stand-ins were drawn for the game's own data.",
    "Shots made so still show geometry and compare with each other. Pass the game's archive with "
    "--base to see its art."};

} // namespace

std::vector<const Rule*> shot_rules() {
    return {&camera_outside_map, &no_start_to_shoot, &unpainted_pixels, &game_data_missing};
}

std::string in_words(const Object& object) {
    return object.kind + ' ' + object.name();
}

Finding without_start(const Origin& map) {
    return {&no_start_to_shoot, map,
            "the map has no start, so only --cameras and --auto give shots of it"};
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

Finding seen_from(const Viewpoint& viewpoint, const Rule& rule, const Origin& map,
                  std::string_view what, std::vector<Object> objects) {
    objects.push_back(object("camera", viewpoint.name));
    return {&rule, map, fmt::format("from camera {}, {}", viewpoint.name, what),
            std::move(objects)};
}

std::optional<Finding> hall_of_mirrors(const Origin& map, const Viewpoint& viewpoint,
                                       const raster::Frame& frame,
                                       std::vector<std::pair<Object, int>> unpainted) {
    std::ranges::stable_sort(unpainted, std::greater(), &std::pair<Object, int>::second);
    std::vector<Object> culprits;
    int pixels = 0;
    for (const auto& [culprit, count] : unpainted) {
        pixels += count;
        if (std::ranges::count(culprits, culprit) == 0)
            culprits.push_back(culprit);
    }
    // A crack of a few pixels is rounding, which differs with every step that the player takes.
    constexpr double smallest_share = 1.0 / 10000;
    const double share = double(pixels) / frame.width() / frame.height();
    if (share < smallest_share)
        return std::nullopt;
    std::vector<std::string> names(culprits.size());
    std::ranges::transform(culprits, names.begin(), in_words);
    return seen_from(viewpoint, unpainted_pixels, map,
                     fmt::format("nothing paints {:.2f}% of the view at {}, so the player sees a "
                                 "smear; look there for a broken link or a missing picture",
                                 100 * share, listed(names, 6)),
                     culprits);
}

std::optional<Finding> stand_ins_drawn(const Origin& input, bool has_palette, std::size_t pictures,
                                       std::string_view noun) {
    std::vector<std::string> missing;
    if (!has_palette)
        missing.emplace_back("the palette");
    if (pictures > 0)
        missing.push_back(counted(pictures, noun));
    if (missing.empty())
        return std::nullopt;
    return Finding{
        &game_data_missing, input,
        fmt::format("stand-ins were drawn for {}; pass the game's data with --base to see its art",
                    fmt::join(missing, " and "))};
}

} // namespace mw::shots
