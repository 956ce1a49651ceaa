#include "shots/camera_findings.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "shots/rules.hpp"

namespace mw::shots {
namespace {

const Rule camera_outside_map{
    "camera-outside-map", Severity::warning, "A camera is in the void.",
    "There is nothing to draw from there, so it gives no shot. Move the camera, or the player's "
    "start, into the map."};

const Rule no_start_to_shoot{
    "no-start-to-shoot", Severity::warning, "A map has no start to shoot from.",
    "Without --cameras or --auto it gives no shot. Place a start for the first player."};

const Rule camera_for_no_map{
    "camera-for-no-map", Severity::warning, "A camera is for a map that the input lacks.",
    "It gives no shot. Correct the name in its `map` column or of its folder, or take it out."};

const Rule too_few_views{
    "too-few-views", Severity::note, "A map has fewer views than --auto asks for.",
    "No more places were found where a player can stand clear of the walls. Add cameras by hand if "
    "some part of the map is in no view."};

const Rule shots_of_another_map{
    "shots-of-another-map", Severity::error, "A map would replace the saved shots of another.",
    "The cameras in that folder were saved for a map of another name or WAD, and this one gives "
    "none of their shots, so it is left out. Give it a folder of its own. If it is that map under "
    "a new name, --force hands it the cameras."};

const Rule* const camera_rule_list[] = {&camera_outside_map, &no_start_to_shoot, &camera_for_no_map,
                                        &too_few_views, &shots_of_another_map};

} // namespace

const RuleGroup camera_rules{"Cameras", camera_rule_list};

Finding without_start(const Origin& map) {
    return {&no_start_to_shoot, map,
            "the map has no start, so only --cameras and --auto give shots of it"};
}

Finding in_the_void(const Origin& map, const Camera& camera) {
    const MapPosition at{camera.values[0], camera.values[1]};
    return {
        .rule = &camera_outside_map,
        .origin = map,
        .message = fmt::format(
            "camera {} at ({}, {}) is outside the map, so it gives no shot; move it into a room",
            camera.name, at.x, at.y),
        .objects = {object("camera", camera.name)},
        .map_position = at};
}

Finding fewer_views_than_asked(const Origin& map, std::size_t found, int asked) {
    return {&too_few_views, map,
            fmt::format("--auto asks for {}, and the map has room for only {}; add cameras by hand "
                        "to see more of it",
                        counted(asked, "view"), found)};
}

Finding cameras_for_no_map(const Origin& file, const std::string& name,
                           std::span<const MapSource> maps) {
    return {&camera_for_no_map,
            file,
            fmt::format("the cameras for {} give no shots, since the input has no such map{}", name,
                        did_you_mean(name, names_of(maps))),
            {object("map", name)}};
}

Finding folder_of_another_map(const MapSource& map, const Path& file, const std::string& owner) {
    return {&shots_of_another_map,
            map.origin,
            fmt::format("the map was left out, since {} and its shots are those of {}; give it a "
                        "folder of its own, or pass --force if it is that map under a new name",
                        file.generic_string(), owner),
            {object("map", owner)}};
}

} // namespace mw::shots
