#pragma once

#include "subject.hpp"

// Where a map's shots and cameras lie below a folder of shots. That changes when the input gains or
// loses maps, so what was saved earlier is sought in every place that the map can have had.
namespace mw::shots {

inline constexpr std::string_view saved_cameras_name = "cameras.tsv";

// The folder that a map gets among several.
Path folder_among_several(const MapSource& map);

// For each map, the folder below `root` that holds what was saved for it, as it is spelled there.
// The empty path is `root` itself.
std::vector<std::optional<Path>> find_saved_folders(const Path& root,
                                                    std::span<const MapSource> maps);

// A camera file's text, with a comment that names `map` unless it has one. A `map` column would
// keep --cameras from using the file for a copy of the map under another name.
std::string signed_for(const MapSource& map, std::string cameras);

// The map that the cameras saved in `folder` name; empty if they name none.
std::string map_signed_in(const Path& folder);

} // namespace mw::shots
