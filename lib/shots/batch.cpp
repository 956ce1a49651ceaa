#include "shots/batch.hpp"

#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"
#include "shots/camera_findings.hpp"
#include "shots/comparison.hpp"
#include "shots/picture_files.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/drop.hpp>
#include <range/v3/view/stride.hpp>

#include <algorithm>

namespace mw::shots {
namespace {

std::vector<std::size_t> numbers_of_maps(const MapList& list, const std::string& name) {
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < list.maps.size(); ++number)
        if (name.empty() || is_named(list.maps[number], name))
            numbers.push_back(number);
    if (numbers.empty() && !name.empty()) {
        const std::vector<std::string> names = names_of(list.maps);
        fail(Origin{list.input.string()}, "it has no map {}, only {}{}", name, listed(names, 12),
             did_you_mean(name, names));
    }
    return numbers;
}

template <typename Item>
std::vector<Item> share_of(const std::vector<Item>& items, Shard shard) {
    return items | ranges::views::drop(shard.index) | ranges::views::stride(shard.count) |
           ranges::to_vector;
}

bool holds_a_shot(const Path& folder) {
    std::error_code ignored;
    return std::ranges::any_of(
        std::filesystem::directory_iterator(folder, ignored), [](const Path& file) {
            return has_extension(file.string(), ".png") && look_at(file).kind == PictureKind::shot;
        });
}

// Each thread draws every shot into the same memory.
raster::Frame& frame_of_this_thread(FrameSize size) {
    thread_local std::optional<raster::Frame> frame;
    if (!frame || frame->width() != size.width || frame->height() != size.height)
        frame.emplace(size.width, size.height);
    return *frame;
}

} // namespace

Batch::Batch(const MapList& list, BatchOptions options, const SavedShots& saved)
    : list_(list), options_(std::move(options)), changes_saved_(saved.will_change),
      numbers_(numbers_of_maps(list, options_.map)),
      folders_(saved.root, list, std::span(numbers_).first(options_.map.empty() ? 0 : map_count())),
      chooser_(options_.cameras, list, map_count() == 1) {
    if (!saved.will_change)
        folders_.follow_maps_between_wads();
    if (!saved.root.empty() && map_count() > 1 && owner_of_folder(saved.root).empty() &&
        holds_a_shot(saved.root))
        find_owner_of_root();
}

// Only a camera file that --auto wrote says whose shots were saved while the input had one map.
void Batch::find_owner_of_root() {
    for (const std::size_t map : numbers_) {
        Findings ignored;
        const std::unique_ptr<MapRenderer> renderer =
            folders_.saved_folder_of(map) ? nullptr : load_renderer(list_.maps[map], ignored);
        if (!renderer)
            continue;
        const std::vector<Camera> cameras = chooser_.from_files(map, saved_cameras_in({}));
        if (gives_a_shot_in(folders_.root(), *renderer,
                            cameras.empty() ? renderer->starts() : cameras, options_.clock))
            return folders_.give_root_to(map);
    }
}

Path Batch::saved_cameras_in(const Path& folder) const {
    return folders_.root().empty() ? Path() : folders_.root() / folder / saved_cameras_name;
}

std::optional<MapJob> Batch::job_for(std::size_t map, const MapRenderer& renderer, int threads,
                                     Findings& findings) const {
    MapJob job{.number = map,
               .source = list_.maps[map],
               .renderer = renderer,
               .folder = folders_.folder_of(map),
               .threads = threads};
    job.saved_folder = folders_.saved_folder_of(map).value_or(job.folder);
    const Path saved = saved_cameras_in(job.saved_folder);
    if (changes_saved_ && !options_.force) {
        const std::string owner = owner_of_folder(saved.parent_path());
        if (!owner.empty() && !is_owner(job.source, owner) &&
            !gives_a_shot_in(saved.parent_path(), renderer,
                             cameras_saved_in(saved, list_, job.source), options_.clock)) {
            findings.push_back(folder_of_another_map(job.source, saved, owner));
            return std::nullopt;
        }
    }
    job.chosen = chooser_.choose(map, renderer, saved, {size(), threads}, findings);
    job.cameras = share_of(job.chosen.cameras, map_count() == 1 ? options_.shard : Shard());
    return job;
}

BatchResult Batch::for_each_map(const std::function<void(const MapJob&, Findings&)>& work) const {
    const auto numbers = share_of(numbers_, map_count() > 1 ? options_.shard : Shard());
    const int threads = std::max<int>(1, options_.jobs / std::max<int>(1, numbers.size()));
    const auto advance = options_.progress(numbers.size(), "maps");
    std::vector<const Target*> targets(list_.maps.size()); // Of the maps that were done.
    std::vector<Findings> by_map = parallel_map(numbers, options_.jobs, [&](std::size_t map) {
        Findings findings;
        const std::unique_ptr<MapRenderer> renderer = load_renderer(list_.maps[map], findings);
        if (std::optional<MapJob> job =
                renderer ? job_for(map, *renderer, threads, findings) : std::nullopt) {
            targets[map] = &renderer->target();
            work(*job, findings);
        }
        advance();
        return findings;
    });

    BatchResult result{list_.shared_findings(), targets};
    std::erase(result.targets, nullptr);
    if (result.targets.empty())
        result.targets.push_back(list_.target);
    append(result.findings, chooser_.unused_cameras());
    for (Findings& findings : by_map)
        append(result.findings, std::move(findings));
    // The shards of a lone map each see only some of its cameras.
    if (map_count() > 1 || options_.shard.count == 1)
        for (const std::size_t map : numbers)
            if (targets[map] != nullptr)
                result.checked.push_back(list_.maps[map].origin);
    result.is_partial = !options_.map.empty() || result.checked.size() < map_count();
    if (!result.is_partial) // What concerns all the maps is reported there.
        result.checked.push_back({list_.input.string()});
    return result;
}

void Batch::for_each_camera(
    const MapJob& job, Findings& findings,
    const std::function<void(std::size_t, raster::Frame&, Findings&)>& work) const {
    const auto advance = map_count() == 1 ? options_.progress(job.cameras.size(), "shots") : [] {};
    std::vector<Findings> by_shot(job.cameras.size());
    parallel_for(job.cameras.size(), job.threads, [&](std::size_t camera) {
        work(camera, frame_of_this_thread(size()), by_shot[camera]);
        advance();
    });
    for (Findings& found : by_shot)
        append(findings, std::move(found));
}

void Batch::for_each_shot(
    const MapJob& job, Findings& findings,
    const std::function<void(std::size_t, const IndexedImage&, Findings&)>& work) const {
    for_each_camera(job, findings, [&](std::size_t camera, raster::Frame& frame, Findings& found) {
        if (job.renderer.draw(frame, job.cameras[camera], options_.clock, found))
            work(camera, frame.image(), found);
    });
}

void Batch::move_saved(const MapJob& job, std::span<const Camera> cameras) const {
    if (job.saved_folder == job.folder)
        return;
    const Path& root = folders_.root();
    const auto is_there = [](const Path& path) {
        std::error_code ignored;
        return exists(path, ignored);
    };
    const Path old_cameras = saved_cameras_in(job.saved_folder);
    const Path new_cameras = saved_cameras_in(job.folder);
    if (is_there(old_cameras) && !same_file(old_cameras, options_.cameras.file)) {
        if (is_there(new_cameras))
            fail(Origin{new_cameras.string()},
                 "not replaced by {}, which holds the cameras of {}; move it away first",
                 old_cameras.generic_string(), job.source.name);
        create_folders(root / job.folder);
        rename(old_cameras, new_cameras);
    }
    for (const Camera& camera : cameras)
        if (const Path old = root / job.saved_path(camera); is_there(old))
            move_shot(old, root / job.shot_path(camera), options_.force);
    if (std::error_code not_empty; !job.saved_folder.empty())
        remove(root / job.saved_folder, not_empty);
}

void Batch::save_cameras(const MapJob& job) const {
    if (changes_saved_)
        shots::save_cameras(saved_cameras_in(job.folder), job.chosen.to_save, list_, job.source);
}

} // namespace mw::shots
