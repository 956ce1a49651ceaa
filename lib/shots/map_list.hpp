#pragma once

#include "base/files.hpp"
#include "shots/renderer.hpp"

#include <functional>
#include <memory>

namespace mw::shots {

struct MapSource {
    std::string name; // Without an extension, and with the folders of a nested map.
    Origin origin;
    // Throws if the map cannot be read.
    std::function<std::unique_ptr<MapRenderer>(Findings&)> load;
    std::string short_name;    // Without those folders, as in a GRP.
    bool has_namesake = false; // Another map of the input has the same short name.
};

// The maps of one input, none of them read yet.
struct MapList {
    Path input;
    const Target* target; // That of its first map.
    std::span<const CameraColumn> camera_columns;
    FrameSize default_size;
    std::vector<MapSource> maps;
    // Called after the batch, for what concerns all its maps: missing game data, say.
    std::function<Findings()> shared_findings;
};

// Fills in `short_name` and `has_namesake`. `own_parts` is how many parts at the end of a name are
// not folders: 2 in WAD/MAP01.
void shorten_names(std::span<MapSource> maps, std::size_t own_parts);

// Null, with a finding, if the map cannot be read.
std::unique_ptr<MapRenderer> load_renderer(const MapSource& source, Findings& findings);

// Ignores letter case, an extension, and folders that `name` leaves out.
bool is_named(const MapSource& map, std::string_view name);

std::vector<std::string> names_of(std::span<const MapSource> maps);

} // namespace mw::shots
