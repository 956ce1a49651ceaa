#pragma once

#include "archive/archive.hpp"
#include "shots/auto_cameras.hpp"
#include "shots/shot_folders.hpp"

// Which cameras a map is shot from.
namespace mw::shots {

struct CameraOptions {
    Path file; // A camera file, or a folder with one for each map.
    bool with_starts = false;
    int auto_count = 0;          // Or all_views.
    bool wants_coverage = false; // Even if the saved cameras are enough.
};

struct ChosenCameras {
    std::vector<Camera> cameras;
    bool has_file = false;       // Some came from a camera file.
    std::vector<Camera> to_save; // None unless --auto chose new ones.
    std::optional<Coverage> coverage;
};

class CameraChooser {
public:
    // If only one map is shot, a camera file at the top of a folder is for that map.
    CameraChooser(CameraOptions options, const MapList& list, bool is_for_one_map);

    const CameraOptions& options() const { return options_; }
    // For the cameras of --cameras that are for no map of the list.
    Findings unused_cameras() const;

    // Those of --cameras and of the map's `saved` file, which may be an empty path.
    std::vector<Camera> from_files(std::size_t map, const Path& saved) const;
    ChosenCameras choose(std::size_t map, const MapRenderer& renderer, const Path& saved,
                         const SurveyOptions& survey, Findings& findings) const;

private:
    std::vector<Camera> listed_for(std::size_t map) const;
    Path listed_file_of(std::size_t map) const;

    CameraOptions options_;
    const MapList& list_;
    bool is_for_one_map_;
    std::vector<Camera> listed_;        // If --cameras names a file,
    std::optional<Archive> folder_;     // or a folder,
    std::optional<ShotFolders> places_; // and each map's place in that.
};

// The cameras of a file that are for `map`; none if there is no such file.
std::vector<Camera> cameras_saved_in(const Path& file, const MapList& list, const MapSource& map);

// Adds those of `cameras` whose names the file lacks, after what it holds, and names `map` as their
// owner. A file that needs neither is not touched.
void save_cameras(const Path& file, std::span<const Camera> cameras, const MapList& list,
                  const MapSource& map);

} // namespace mw::shots
