#pragma once

#include "report/report.hpp"
#include "shot_folders.hpp"

namespace mw::shots {

// One map of a batch, loaded, with its cameras chosen.
struct MapJob {
    std::size_t number; // Its place in the batch.
    const MapSource& source;
    const Subject& subject;
    Path folder;       // Of its shots, below the output: none if it is the only map.
    Path saved_folder; // Where they were put earlier, when the input may have had other maps.
    std::vector<Viewpoint> cameras; // Those that fall to this shard.
    std::vector<Viewpoint> all_cameras;
    std::string cameras_to_save; // A camera file, if it is new or has changed.
    int threads;

    Path shot_path(const Viewpoint& camera) const;
    Path saved_path(const Viewpoint& camera) const;
    void save_cameras(const Path& output) const;
};

// The maps, cameras and frame size that the options ask for, and the loop over them.
class Batch {
public:
    // Cameras that --auto saved are sought below `saved_shots`, which may be empty.
    Batch(const cli::Arguments& arguments, Path saved_shots);

    const std::vector<MapSource>& maps() const { return collection_.maps; }
    Path folder_of(std::size_t map) const;
    Path saved_folder_of(std::size_t map) const {
        return saved_folders_[map].value_or(folder_of(map));
    }
    // Moves a map's saved camera file, and the shots of `cameras`, to the folder that it has now.
    void move_saved(const MapJob& job, std::span<const Viewpoint> cameras) const;
    bool is_listed_camera_file(const Path& path) const;
    // Whether the batch is all the maps of its input, and this the first shard.
    bool answers_for_all_maps() const { return !narrowed_ && shard_ == 0; }
    bool has_map_folders() const { return has_map_folders_; }
    const Target& target() const { return *collection_.target; }
    FrameSize size() const { return size_; }
    std::uint32_t clock() const { return clock_; }

    // Loads each map of this shard in turn, so that memory does not grow with their number. A map
    // that cannot be read is a finding. The report has every finding, in the order of the maps.
    Report for_each_map(int threads,
                        const std::function<void(const MapJob&, Findings&)>& work) const;

    // Draws each of a map's cameras, and hands over the picture and what it revealed.
    void for_each_shot(
        const MapJob& job, Findings& findings,
        const std::function<void(std::size_t camera, const IndexedImage&, Findings&)>& work) const;

    // The same without drawing: `work` gets a frame of the right size to draw in.
    void for_each_camera(
        const MapJob& job, Findings& findings,
        const std::function<void(std::size_t camera, raster::Frame&, Findings&)>& work) const;

private:
    std::vector<Viewpoint> cameras_from_file(std::size_t map) const;
    void choose_cameras(MapJob& job) const;

    const cli::Arguments& arguments_;
    Path saved_shots_;
    Collection collection_;
    std::vector<std::optional<Path>> saved_folders_;
    std::vector<Viewpoint> listed_cameras_;              // If --cameras names a file,
    std::optional<Archive> camera_folder_;               // or a folder,
    std::vector<std::optional<Path>> camera_subfolders_; // and each map's place in that.
    bool narrowed_ = false;
    bool has_map_folders_ = false;
    FrameSize size_;
    std::uint32_t clock_;
    int auto_count_;
    int shard_ = 0;
    int shard_count_ = 1;
};

} // namespace mw::shots
