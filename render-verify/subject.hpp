#pragma once

#include "base/finding.hpp"
#include "camera_file.hpp"
#include "cli/arguments.hpp"
#include "engine/raster/frame.hpp"
#include "plan_picture.hpp"

#include <functional>

// What the commands need of a game family. Each has its files in families/.
namespace mw::shots {

struct FrameSize {
    int width;
    int height;
};

// A place that --auto could shoot from.
struct Prospect {
    Viewpoint viewpoint;
    double openness;         // From 0, for a wall at arm's length, to 1 for a long view.
    bool is_scenery = false; // No player seems able to get there.
};

// One map, loaded and ready to be drawn. Several threads may use it at once.
class Subject {
public:
    virtual ~Subject() = default;

    virtual const Target& target() const = 0;
    virtual const Palette& palette() const = 0;
    // The single-player start first, named "start"; then any others.
    virtual std::vector<Viewpoint> starts() const = 0;
    // About `count` places where a player could stand. The same map always gives the same ones.
    virtual std::vector<Prospect> prospects(int count) const = 0;
    // Draws one view at the game's animation counter `clock`, and adds what it reveals to
    // `findings`. Returns false, with a finding, if there is nothing to draw from there.
    virtual bool draw(raster::Frame& frame, const Viewpoint& viewpoint, std::uint32_t clock,
                      Findings& findings) const = 0;
    virtual MarkedPlan plan(std::span<const Viewpoint> cameras) const = 0;
};

struct MapSource {
    std::string name; // Without an extension, and with the folders of a nested map.
    Origin origin;
    // Throws if the map cannot be read.
    std::function<std::unique_ptr<Subject>(Findings&)> load;
    std::string short_name;    // Without those folders, as in a GRP.
    bool has_namesake = false; // Another map of the input has the same short name.
};

// The maps of one input, none of them read yet.
struct Collection {
    const Target* target; // That of its first map.
    std::span<const CameraColumn> camera_columns;
    FrameSize default_size;
    // How many parts at the end of a map's name are not folders: 2 in WAD/MAP01.
    std::size_t own_name_parts = 1;
    std::vector<MapSource> maps;
    // Called after the batch, for what concerns all its maps: missing game data, say.
    std::function<Findings()> shared_findings;
};

// Nothing if the input holds no maps of the family.
using FindMaps = std::optional<Collection>(const Archive& input, const cli::Arguments& arguments);

} // namespace mw::shots
