#include "batch.hpp"

#include "auto_cameras.hpp"
#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/progress.hpp"
#include "families/families.hpp"
#include "options.hpp"

namespace mw::shots {
namespace {

constexpr int most_auto_cameras = 1000;

// Two whole numbers around one of `separators`, as in 640x480 and 2/4.
std::optional<std::pair<int, int>> number_pair(const std::string& text,
                                               std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string::npos)
        return std::nullopt;
    const auto first = parse_number<int>(trim(std::string_view(text).substr(0, split)));
    const auto second = parse_number<int>(trim(std::string_view(text).substr(split + 1)));
    if (!first || !second || std::min(*first, *second) < 1)
        return std::nullopt;
    return std::pair(*first, *second);
}

FrameSize size_from(const cli::Arguments& arguments, FrameSize fallback) {
    if (!arguments.has(size_option))
        return fallback;
    const auto size = number_pair(arguments.text(size_option), "xX");
    if (!size || std::max(size->first, size->second) > raster::max_frame_side)
        fail_usage("--size",
                   "--size takes a width and a height of up to {}, such as 1920x1080; not {}",
                   raster::max_frame_side, arguments.text(size_option));
    return {size->first, size->second};
}

bool is_there(const Path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

// Each thread draws every shot into the same memory.
raster::Frame& frame_of_this_thread(FrameSize size) {
    thread_local std::optional<raster::Frame> frame;
    if (!frame || frame->width() != size.width || frame->height() != size.height)
        frame.emplace(size.width, size.height);
    return *frame;
}

} // namespace

Path MapJob::shot_path(const Viewpoint& camera) const {
    return folder / safe_file_name(camera.name + ".png");
}

Path MapJob::saved_path(const Viewpoint& camera) const {
    return saved_folder / shot_path(camera).filename();
}

void MapJob::save_cameras(const Path& output) const {
    if (!cameras_to_save.empty())
        write_file(output / folder / saved_cameras_name, cameras_to_save);
}

Batch::Batch(const cli::Arguments& arguments, Path saved_shots)
    : arguments_(arguments), saved_shots_(std::move(saved_shots)),
      collection_(find_maps(arguments)), narrowed_(arguments.has(map_option)),
      has_map_folders_(maps().size() > 1), size_(size_from(arguments, collection_.default_size)),
      clock_(arguments.integer(frame_option, 0, INT32_MAX).value_or(0)),
      auto_count_(arguments.integer(auto_option, 1, most_auto_cameras).value_or(0)) {
    if (arguments.has(shard_option)) {
        const auto shard = number_pair(arguments.text(shard_option), "/");
        if (!shard || shard->first > shard->second)
            fail_usage("--shard", "--shard takes I/N with I from 1 to N, such as 2/4; not {}",
                       arguments.text(shard_option));
        shard_ = shard->first - 1;
        shard_count_ = shard->second;
    }
    saved_folders_.resize(maps().size());
    if (!saved_shots_.empty()) {
        saved_folders_ = find_saved_folders(saved_shots_, maps());
        // One map that --map picks out keeps its folder among the saved shots of all, and does not
        // take another's place.
        const std::optional<Path>& saved = saved_folders_.front();
        if (narrowed_ && (saved ? !saved->empty() : !map_signed_in(saved_shots_).empty()))
            has_map_folders_ = true;
    }
    if (const Path cameras = arguments.path(cameras_option); is_regular_file(cameras)) {
        listed_cameras_ = read_cameras(read_file(cameras), collection_.camera_columns);
    } else if (is_directory(cameras)) {
        camera_folder_ = Archive::open(cameras);
        camera_subfolders_ = find_saved_folders(cameras, maps());
    }
}

Path Batch::folder_of(std::size_t map) const {
    if (!has_map_folders_)
        return {};
    const Path folder = folder_among_several(maps()[map]);
    const Path saved = saved_folders_[map].value_or(folder);
    return Name(saved.generic_string()) == Name(folder.generic_string()) ? saved : folder;
}

bool Batch::is_listed_camera_file(const Path& path) const {
    return same_file(path, arguments_.path(cameras_option));
}

void Batch::move_saved(const MapJob& job, std::span<const Viewpoint> cameras) const {
    if (job.saved_folder == job.folder)
        return;
    const auto move = [&](const Path& from, const Path& to) {
        if (!is_there(saved_shots_ / from) || is_listed_camera_file(saved_shots_ / from))
            return;
        create_folders(saved_shots_ / job.folder);
        rename(saved_shots_ / from, saved_shots_ / to);
    };
    move(job.saved_folder / saved_cameras_name, job.folder / saved_cameras_name);
    for (const Viewpoint& camera : cameras)
        move(job.saved_path(camera), job.shot_path(camera));
    if (std::error_code not_empty; !job.saved_folder.empty())
        remove(saved_shots_ / job.saved_folder, not_empty);
}

std::vector<Viewpoint> Batch::cameras_from_file(std::size_t map) const {
    if (camera_folder_) {
        const std::optional<Path>& folder = camera_subfolders_[map];
        const Entry* file =
            folder ? camera_folder_->find((*folder / saved_cameras_name).generic_string())
                   : nullptr;
        if (file == nullptr && !has_map_folders_)
            file = camera_folder_->find(saved_cameras_name);
        return file != nullptr
                   ? read_cameras(camera_folder_->read(*file), collection_.camera_columns)
                   : std::vector<Viewpoint>();
    }
    std::vector<Viewpoint> cameras = listed_cameras_;
    std::erase_if(cameras, [&](const Viewpoint& camera) {
        return !camera.map.empty() && !is_named(maps()[map], camera.map);
    });
    return cameras;
}

void Batch::choose_cameras(MapJob& job) const {
    std::vector<Viewpoint>& cameras = job.all_cameras;
    const Path saved = saved_shots_ / job.saved_folder / saved_cameras_name;
    Blob saved_file;
    const bool is_listed = arguments_.has(cameras_option) && !is_listed_camera_file(saved);
    if (is_listed) {
        cameras = cameras_from_file(job.number);
    } else if (is_there(saved) && (!saved_shots_.empty() || arguments_.has(cameras_option))) {
        saved_file = read_file(saved);
        cameras = read_cameras(saved_file, collection_.camera_columns);
    }

    const std::size_t kept = cameras.size();
    add_auto_cameras(cameras, auto_count_, job.subject);
    // New rows go after the saved text, which someone may have annotated.
    std::string text(saved_file.text());
    if (cameras.size() > kept)
        text += (text.empty() ? "" : "\n") +
                write_cameras(std::span(cameras).subspan(is_listed ? 0 : kept),
                              collection_.camera_columns);
    if (!text.empty() && !saved_shots_.empty())
        text = signed_for(job.source, std::move(text));
    if (text != saved_file.text())
        job.cameras_to_save = std::move(text);
    if (cameras.empty() || arguments_.has(starts_option)) {
        std::vector<Viewpoint> starts = job.subject.starts();
        starts.resize(arguments_.has(starts_option) ? starts.size()
                                                    : std::min<std::size_t>(starts.size(), 1));
        for (Viewpoint& start : starts)
            if (std::ranges::find(cameras, start.name, &Viewpoint::name) == cameras.end())
                cameras.push_back(std::move(start));
    }
    // Shards share out the maps or, if there is only one, its cameras.
    for (int index = 0; index < std::ssize(cameras); ++index)
        if (has_map_folders_ || index % shard_count_ == shard_)
            job.cameras.push_back(cameras[index]);
}

Report Batch::for_each_map(int threads,
                           const std::function<void(const MapJob&, Findings&)>& work) const {
    std::vector<std::size_t> numbers;
    for (int number = 0; number < std::ssize(maps()); ++number)
        if (!has_map_folders_ || number % shard_count_ == shard_)
            numbers.push_back(number);
    const int threads_per_map = std::max<int>(1, threads / std::max<int>(1, numbers.size()));

    cli::Progress progress(numbers.size(), "maps");
    std::vector<const Target*> targets(maps().size());
    std::vector<Findings> by_map = parallel_map(numbers, threads, [&](std::size_t number) {
        const MapSource& source = maps()[number];
        Findings findings;
        std::unique_ptr<Subject> subject;
        try {
            subject = source.load(findings);
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
        if (subject) {
            targets[number] = &subject->target();
            MapJob job{.number = number,
                       .source = source,
                       .subject = *subject,
                       .folder = folder_of(number),
                       .saved_folder = saved_folder_of(number),
                       .threads = threads_per_map};
            choose_cameras(job);
            work(job, findings);
        }
        progress.advance();
        return findings;
    });

    std::vector<std::string> used;
    for (const Target& known : all_targets())
        if (std::ranges::count(targets, &known) > 0)
            used.emplace_back(known.name);
    Report report{.findings = collection_.shared_findings(),
                  .target = used.empty() ? std::string(target().name) : listed(used)};
    for (Findings& findings : by_map)
        append(report.findings, std::move(findings));
    // The shards of a lone map each see only some of its cameras.
    if (has_map_folders_ || shard_count_ == 1)
        for (const std::size_t number : numbers)
            if (targets[number] != nullptr)
                report.checked.push_back(maps()[number].origin);
    report.is_partial = narrowed_ || report.checked.size() < maps().size();
    if (!report.is_partial) // What concerns all the maps is reported there.
        report.checked.push_back({arguments_.path(input_option).string()});
    return report;
}

void Batch::for_each_shot(
    const MapJob& job, Findings& findings,
    const std::function<void(std::size_t, const IndexedImage&, Findings&)>& work) const {
    for_each_camera(job, findings, [&](std::size_t camera, raster::Frame& frame, Findings& found) {
        if (job.subject.draw(frame, job.cameras[camera], clock_, found))
            work(camera, frame.image(), found);
    });
}

void Batch::for_each_camera(
    const MapJob& job, Findings& findings,
    const std::function<void(std::size_t, raster::Frame&, Findings&)>& work) const {
    std::optional<cli::Progress> progress;
    if (!has_map_folders_)
        progress.emplace(job.cameras.size(), "shots");
    std::vector<Findings> by_shot(job.cameras.size());
    parallel_for(job.cameras.size(), job.threads, [&](std::size_t camera) {
        work(camera, frame_of_this_thread(size_), by_shot[camera]);
        if (progress)
            progress->advance();
    });
    for (Findings& found : by_shot)
        append(findings, std::move(found));
}

} // namespace mw::shots
