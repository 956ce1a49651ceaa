#pragma once

#include "base/progress.hpp"
#include "image/figure.hpp"
#include "shots/camera_choice.hpp"

namespace mw::shots {

// One of several runs that share out the maps or, if there is one map, its cameras.
struct Shard {
    int index = 0;
    int count = 1;
};

struct BatchOptions {
    std::string map; // Only this one.
    CameraOptions cameras;
    std::optional<FrameSize> size;
    std::uint32_t clock = 0; // The game's animation counter.
    Shard shard;
    int jobs = 1;
    bool force = false;
    StartProgress progress = no_progress;
};

// The folder, if any, that holds the shots and cameras of earlier runs.
struct SavedShots {
    Path root;
    bool will_change = false;
};

// One map of a batch, loaded, with its cameras chosen.
struct MapJob {
    std::size_t number; // Its place in the input.
    const MapSource& source;
    const MapRenderer& renderer;
    Path folder;       // Of its shots, below the output: none if it is the only map.
    Path saved_folder; // Where they were put earlier, when the input may have had other maps.
    ChosenCameras chosen;
    std::vector<Camera> cameras; // Those that fall to this shard.
    int threads;

    Path shot_path(const Camera& camera) const { return folder / shot_file_name(camera); }
    Path saved_path(const Camera& camera) const { return saved_folder / shot_file_name(camera); }
};

// Takes each map's part of a page as soon as it is made, on any thread. A camera has no figure if
// it gave no shot, and several if they are to be compared.
using ShowMap = std::function<void(const MapJob&, std::span<const std::vector<Figure>> by_camera,
                                   const Findings&)>;

struct BatchResult {
    Findings findings;                  // In the order of the maps.
    std::vector<const Target*> targets; // Whose rules applied.
    std::vector<Origin> checked;
    bool is_partial = false; // Some of the input's maps or cameras were left out.
};

// The maps, cameras and frame size that the options ask for, and the loops over them.
class Batch {
public:
    Batch(const MapList& list, BatchOptions options, const SavedShots& saved = {});

    const MapList& list() const { return list_; }
    const BatchOptions& options() const { return options_; }
    const ShotFolders& folders() const { return folders_; }
    std::size_t map_count() const { return numbers_.size(); }
    FrameSize size() const { return options_.size.value_or(list_.default_size); }

    // Loads each map of this shard in turn, so that memory does not grow with their number. A map
    // that cannot be read is a finding.
    BatchResult for_each_map(const std::function<void(const MapJob&, Findings&)>& work) const;

    // `work` gets a frame of the right size to draw in.
    void for_each_camera(
        const MapJob& job, Findings& findings,
        const std::function<void(std::size_t camera, raster::Frame&, Findings&)>& work) const;

    // Draws each of a map's cameras, and hands over the picture and what it revealed.
    void for_each_shot(
        const MapJob& job, Findings& findings,
        const std::function<void(std::size_t camera, const IndexedImage&, Findings&)>& work) const;

    // Moves a map's saved camera file, and the shots of `cameras`, to the folder that it has now.
    void move_saved(const MapJob& job, std::span<const Camera> cameras) const;
    void save_cameras(const MapJob& job) const;

private:
    Path saved_cameras_in(const Path& folder) const;
    void find_owner_of_root();
    std::optional<MapJob> job_for(std::size_t map, const MapRenderer& renderer, int threads,
                                  Findings& findings) const;

    const MapList& list_;
    BatchOptions options_;
    bool changes_saved_;
    std::vector<std::size_t> numbers_; // Of the maps that are asked for, in any shard.
    ShotFolders folders_;
    CameraChooser chooser_;
};

} // namespace mw::shots
