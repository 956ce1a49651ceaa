#include "shots/camera_choice.hpp"

#include "base/name.hpp"
#include "base/outputs.hpp"
#include "base/text_file.hpp"
#include "shots/camera_findings.hpp"

#include <algorithm>
#include <set>

namespace mw::shots {
namespace {

// Those that a `map` column does not give to another.
std::vector<Camera> cameras_for(const MapSource& map, std::span<const Camera> cameras,
                                const Path& file) {
    std::vector<Camera> own;
    std::set<Name> names;
    for (const Camera& camera : cameras) {
        if (!camera.map.empty() && !is_named(map, camera.map))
            continue;
        if (!names.emplace(camera.name).second)
            fail(Origin{file.string()}, "{} has two cameras named {}", map.name, camera.name);
        own.push_back(camera);
    }
    return own;
}

std::vector<Camera> all_cameras_in(const Path& file, const MapList& list) {
    std::error_code ignored;
    return exists(file, ignored) ? read_cameras(read_file(file), list.camera_columns)
                                 : std::vector<Camera>();
}

// One finding for each name in a `map` column that fits no map.
Findings for_no_map(std::span<const Camera> cameras, const Path& file, const MapList& list) {
    Findings findings;
    std::set<Name> seen;
    for (const Camera& camera : cameras)
        if (!camera.map.empty() && seen.emplace(camera.map).second &&
            std::ranges::none_of(list.maps,
                                 [&](const MapSource& map) { return is_named(map, camera.map); }))
            findings.push_back(cameras_for_no_map({file.generic_string()}, camera.map, list.maps));
    return findings;
}

void add_new_names(std::vector<Camera>& cameras, std::span<const Camera> more) {
    std::set<Name> names;
    for (const Camera& camera : cameras)
        names.emplace(camera.name);
    std::ranges::copy_if(more, back_inserter(cameras),
                         [&](const Camera& camera) { return names.emplace(camera.name).second; });
}

} // namespace

CameraChooser::CameraChooser(CameraOptions options, const MapList& list, bool is_for_one_map)
    : options_(std::move(options)), list_(list), is_for_one_map_(is_for_one_map) {
    if (is_directory(options_.file)) {
        folder_ = Archive::open(options_.file);
        places_.emplace(options_.file, list).follow_maps_between_wads();
    } else if (!options_.file.empty()) {
        listed_ = read_cameras(read_file(options_.file), list.camera_columns);
    }
}

Path CameraChooser::listed_file_of(std::size_t map) const {
    const auto file_in = [&](const Path& place) {
        return folder_->find((place / saved_cameras_name).generic_string());
    };
    const std::optional<Path>& place = places_->saved_folder_of(map);
    const Entry* file = place ? file_in(*place) : nullptr;
    if (file == nullptr && is_for_one_map_)
        file = file_in({});
    return file != nullptr ? options_.file / file->name : Path();
}

std::vector<Camera> CameraChooser::listed_for(std::size_t map) const {
    return folder_ ? cameras_saved_in(listed_file_of(map), list_, list_.maps[map])
                   : cameras_for(list_.maps[map], listed_, options_.file);
}

Findings CameraChooser::unused_cameras() const {
    Findings findings = for_no_map(listed_, options_.file, list_);
    if (!folder_)
        return findings;

    std::set<Path> used;
    for (std::size_t map = 0; map < list_.maps.size(); ++map)
        used.insert(listed_file_of(map));
    const bool has_any = used != std::set{Path()};
    for (const Entry& entry : folder_->entries()) {
        const Path file = options_.file / entry.name;
        const Path place = Path(entry.name).parent_path();
        if (!equal_ignoring_case(leaf_of(entry.name), saved_cameras_name) || used.contains(file) ||
            (has_any && !places_->would_be_of_input(place)))
            continue;
        const std::string name =
            place.empty() ? owner_of_folder(options_.file) : place.generic_string();
        findings.push_back(cameras_for_no_map({file.generic_string()},
                                              name.empty() ? "a lone map" : name, list_.maps));
    }
    return findings;
}

std::vector<Camera> CameraChooser::from_files(std::size_t map, const Path& saved) const {
    std::vector<Camera> cameras = listed_for(map);
    if (options_.file.empty() || options_.auto_count > 0)
        add_new_names(cameras, cameras_saved_in(saved, list_, list_.maps[map]));
    return cameras;
}

ChosenCameras CameraChooser::choose(std::size_t map, const MapRenderer& renderer, const Path& saved,
                                    const SurveyOptions& survey, Findings& findings) const {
    ChosenCameras chosen{from_files(map, saved)};
    std::vector<Camera>& cameras = chosen.cameras;
    chosen.has_file = !cameras.empty();
    const Path own_file = folder_ ? listed_file_of(map) : options_.file.empty() ? saved : Path();
    append(findings, for_no_map(all_cameras_in(own_file, list_), own_file, list_));

    const std::size_t kept = cameras.size();
    if (std::ssize(cameras) < options_.auto_count ||
        (options_.auto_count > 0 && options_.wants_coverage))
        chosen.coverage = add_auto_cameras(cameras, options_.auto_count, renderer, survey);
    if (cameras.size() > kept)
        chosen.to_save = cameras;
    if (std::ssize(cameras) < options_.auto_count && options_.auto_count != all_views)
        findings.push_back(
            fewer_views_than_asked(list_.maps[map].origin, cameras.size(), options_.auto_count));

    if (options_.with_starts)
        add_new_names(cameras, renderer.starts());
    else if (const std::vector<Camera> starts = renderer.starts();
             cameras.empty() && !starts.empty())
        cameras.push_back(starts.front());
    return chosen;
}

std::vector<Camera> cameras_saved_in(const Path& file, const MapList& list, const MapSource& map) {
    return cameras_for(map, all_cameras_in(file, list), file);
}

void save_cameras(const Path& file, std::span<const Camera> cameras, const MapList& list,
                  const MapSource& map) {
    if (cameras.empty())
        if (const std::string owner = owner_of_folder(file.parent_path());
            owner.empty() || is_owner(map, owner))
            return;

    const FileEdit edit(file);
    std::vector<Camera> all = cameras_saved_in(edit.path(), list, map);
    const std::size_t kept = all.size();
    add_new_names(all, cameras);
    std::string text(exists(edit.path()) ? read_text(read_file(edit.path())).text() : "");
    if (all.size() > kept)
        text += (text.empty() ? "" : "\n") +
                write_cameras(std::span(all).subspan(kept), list.camera_columns);
    if (!is_owner(map, owner_named_in(text)))
        text += (text.ends_with('\n') ? "" : "\n") + owner_comment(map);
    edit.write(text);
}

} // namespace mw::shots
