#include "shots/accepted_shots.hpp"

#include "base/input_log.hpp"
#include "shots/comparison.hpp"
#include "shots/picture_files.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

Name folded(const Path& path) {
    return Name(path.generic_string());
}

bool is_camera_file(const Path& file) {
    return file.filename() == saved_cameras_name;
}

// Whether the file is PREFIX.png, or that with a number.
bool is_numbered(const Path& file, std::string_view prefix) {
    const std::string stem = to_lower(file.stem().string());
    return stem.starts_with(prefix) &&
           stem.find_first_not_of("0123456789", prefix.size()) == std::string::npos;
}

std::set<Name> file_names_of(std::span<const Camera> cameras) {
    std::set<Name> names;
    for (const Camera& camera : cameras)
        names.insert(folded(shot_file_name(camera)));
    return names;
}

// Cameras may have been typed by hand, so those that were taken out earlier stay as they are.
Path free_place_for(const Path& wanted) {
    Path place = wanted;
    for (int number = 1; exists(place); ++number)
        place.replace_filename(
            fmt::format("{}~{}{}", wanted.stem().string(), number, wanted.extension().string()));
    return place;
}

} // namespace

AcceptedShots::AcceptedShots(const Batch& batch) : batch_(batch), root_(batch.folders().root()) {
    if (!exists(root_))
        return;
    const Archive folder = Archive::open(root_);
    for (const Entry& entry : folder.entries())
        if (const Path file = entry.name; has_extension(entry.name, ".png") || is_camera_file(file))
            unclaimed_[folded(file.parent_path())][folded(file.filename())] = file;
}

// A shot that another program has saved again still has its size.
bool AcceptedShots::may_be_shot(const Path& file) const {
    const PictureFile picture = look_at(root_ / file);
    return picture.kind == PictureKind::shot || picture.size == batch_.size();
}

bool AcceptedShots::holds_only_other_pictures() const {
    bool holds_pictures = false;
    for (const auto& [folder, files] : unclaimed_)
        for (const auto& [name, file] : files) {
            if (is_camera_file(file) || may_be_shot(file))
                return false;
            holds_pictures = true;
        }
    return holds_pictures;
}

std::optional<Path> AcceptedShots::claim(const Path& path) {
    const std::lock_guard lock(mutex_);
    const auto found = unclaimed_[folded(path.parent_path())].extract(folded(path.filename()));
    if (!found)
        return std::nullopt;
    claimed_.push_back({(root_ / found.mapped()).generic_string()});
    return root_ / found.mapped();
}

bool AcceptedShots::is_unclaimed(const Path& path) const {
    const std::lock_guard lock(mutex_);
    const auto folder = unclaimed_.find(folded(path.parent_path()));
    return folder != unclaimed_.end() && folder->second.contains(folded(path.filename()));
}

std::vector<Origin> AcceptedShots::claimed() const {
    return claimed_;
}

Findings AcceptedShots::shots_of_forgotten_cameras(const MapJob& job) const {
    Files files;
    if (const std::lock_guard lock(mutex_); unclaimed_.contains(folded(job.saved_folder)))
        files = unclaimed_.at(folded(job.saved_folder));
    const std::set<Name> cameras = file_names_of(job.chosen.cameras);
    const std::set<Name> starts = file_names_of(job.renderer.starts());
    const bool has_new_cameras_only =
        std::ranges::none_of(cameras, [&](const Name& name) { return files.contains(name); });
    const auto is_given_up = [&](const Name& name, const Path& file) {
        if (starts.contains(name))
            return has_new_cameras_only;
        return job.chosen.has_file || is_numbered(file, "start") ||
               (batch_.options().cameras.auto_count > 0 && is_numbered(file, "c"));
    };

    Findings findings;
    for (const auto& [name, file] : files)
        if (!cameras.contains(name) && !is_given_up(name, file) && may_be_shot(file))
            findings.push_back(surplus_finding(
                file, "its map was not updated; pass the --cameras, --starts or --auto that took "
                      "it, or --force to take it out"));
    return findings;
}

void AcceptedShots::finish(const MapJob& job) {
    const std::lock_guard lock(mutex_);
    finished_folders_.insert({folded(job.folder), folded(job.saved_folder)});
}

Finding AcceptedShots::surplus_finding(const Path& file, std::string_view advice) const {
    const Origin origin{(root_ / file).generic_string()};
    if (may_be_shot(file))
        return {&shot_surplus, origin, fmt::format("no camera took this shot again; {}", advice)};
    return {.rule = &shot_surplus,
            .origin = origin,
            .message = "this picture is no shot, so nothing checks it; keep it elsewhere",
            .severity = Severity::warning};
}

// The files of a map that could not be read, or that is another shard's, are left alone.
void AcceptedShots::for_each_surplus(const std::function<void(const Path&, bool)>& work) const {
    const ShotFolders& folders = batch_.folders();
    std::set<Name> map_folders;
    for (std::size_t map = 0; map < batch_.list().maps.size(); ++map) {
        const Path folder = folders.folder_of(map);
        map_folders.insert({folded(folder), folded(folders.saved_folder_of(map).value_or(folder))});
    }
    for (const auto& [folder, files] : unclaimed_) {
        const bool is_gone = !files.empty() && !map_folders.contains(folder) &&
                             batch_.options().shard.index == 0 &&
                             folders.would_be_of_input(files.begin()->second.parent_path());
        if (is_gone || finished_folders_.contains(folder))
            for (const auto& [name, file] : files)
                work(file, is_gone);
    }
}

AcceptedShots::Surplus AcceptedShots::report_surplus() const {
    Surplus surplus;
    for_each_surplus([&](const Path& file, bool) {
        if (!is_camera_file(file))
            surplus.findings.push_back(surplus_finding(
                file, "if its map or camera is gone for good, take it out with --update"));
    });
    surplus.shots = count(surplus.findings, Severity::error);
    return surplus;
}

AcceptedShots::Surplus AcceptedShots::remove_surplus(const Path& destination) const {
    const bool force = batch_.options().force;
    bool is_of_input = force || !claimed_.empty();
    for (std::size_t map = 0; map < batch_.list().maps.size(); ++map)
        is_of_input = is_of_input || batch_.folders().saved_folder_of(map);

    const InputLog::Pause only_moving;
    Surplus surplus;
    const auto remove_file = [&](const Path& file) {
        remove(root_ / file);
        if (std::error_code not_empty; file.has_parent_path())
            remove(root_ / file.parent_path(), not_empty);
    };
    // Their comments are needed until the end.
    std::vector<Path> camera_files;
    for_each_surplus([&](const Path& file, bool is_gone) {
        const std::string owner = is_gone ? owner_of_folder(root_ / file.parent_path()) : "";
        const bool may_go = !is_gone || is_of_input || (owner.empty() && !file.has_parent_path());
        if (is_camera_file(file)) {
            if (may_go && !owner.empty() && !same_file(root_ / file, batch_.options().cameras.file))
                camera_files.push_back(file);
        } else if (!may_go) {
            surplus.findings.push_back(
                surplus_finding(file, "it stays, since the folder may be another mod's; --force "
                                      "takes it out"));
        } else if (force ? may_be_shot(file) : look_at(root_ / file).kind == PictureKind::shot) {
            write_picture(destination / file, PictureKind::shot, read_file(root_ / file).bytes(),
                          force);
            remove_file(file);
            ++surplus.shots;
        } else {
            surplus.findings.push_back(surplus_finding(
                file, "it stays, since another program saved it; --force takes it out"));
        }
    });
    for (const Path& file : camera_files) {
        write_file(free_place_for(destination / file), read_file(root_ / file).bytes());
        remove_file(file);
    }
    return surplus;
}

} // namespace mw::shots
