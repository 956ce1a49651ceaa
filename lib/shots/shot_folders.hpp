#pragma once

#include "shots/map_list.hpp"

// Where a map's shots and cameras lie below a folder of shots. That changes when the input gains or
// loses maps, so what was saved earlier is looked up in every place that the map can have had.
namespace mw::shots {

inline constexpr std::string_view saved_cameras_name = "cameras.tsv";

Path shot_file_name(const Camera& camera);

// Paths are relative to the root, and the empty one is the root itself.
class ShotFolders {
public:
    // Nothing was saved if `root` is empty. `picked` are the numbers of the maps that --map names,
    // or none if it was not given.
    ShotFolders(Path root, const MapList& list, std::span<const std::size_t> picked = {});

    const Path& root() const { return root_; }
    // If not, there is one map and its shots lie in the root.
    bool has_map_folders() const { return has_map_folders_; }
    Path folder_of(std::size_t map) const;
    // The folder that holds what was saved for the map, as it is spelled there.
    const std::optional<Path>& saved_folder_of(std::size_t map) const { return saved_[map]; }
    // Finds a map that has no folder yet under the name of another WAD, or of none, if only one map
    // and one folder have its own name. It may be another map, so this is for reading alone.
    void follow_maps_between_wads();
    void give_root_to(std::size_t map) { saved_[map] = Path(); }

    // Whether a folder that is no map's must be that of a map that the input has lost. It need not
    // be if the input is one map, WAD or subfolder of what was shot.
    bool would_be_of_input(const Path& folder) const;

private:
    class Finder;

    void find_saved(Finder& finder);
    void find_place_of_input(Finder& finder);

    Path root_;
    const MapList& list_;
    std::vector<std::optional<Path>> saved_;
    Path input_place_; // Within a larger input that the shots were taken of, if there was one.
    bool is_one_map_file_;
    bool is_picked_;
    bool has_map_folders_;
};

// Saved cameras name their map in a comment, "# map: NAME". A `map` column would keep --cameras
// from using the file for a copy of the map under another name.
std::string owner_comment(const MapSource& map);
// Empty if there is no such comment.
std::string owner_named_in(std::string_view cameras);
std::string owner_of_folder(const Path& folder);
bool is_owner(const MapSource& map, std::string_view owner);

} // namespace mw::shots
