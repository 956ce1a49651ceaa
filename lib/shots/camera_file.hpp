#pragma once

#include "base/bytes.hpp"
#include "base/finding.hpp"
#include "base/vec2.hpp"

#include <optional>

// A camera file is a table with a camera in each row. A line that starts with # is a comment, or
// names the columns. Fields are separated by tabs; commas, semicolons or spaces do too.
namespace mw::shots {

// One of a family's numeric columns. The first two are always x and y.
struct CameraColumn {
    std::string_view name;
    std::optional<double> if_absent; // None if it is required.
    bool is_whole = false;
};

// Where a map's doors, lifts and moving floors are.
enum class Movers : std::uint8_t {
    stored,
    open,   // Each floor at its lowest and each ceiling at its highest.
    raised, // Both at their highest.
};

struct Camera {
    std::string name;
    std::vector<double> values; // In the order of the family's columns.
    std::string map;            // The only map that it is for, if the file says.
    Movers movers = Movers::stored;
    std::vector<Viewpoint::MovedSector> moved; // In Doom, these alone move if there are any.

    bool operator==(const Camera&) const = default;
};

inline Vec2 position_of(const Camera& camera) {
    return {camera.values[0], camera.values[1]};
}

std::vector<Camera> read_cameras(const Blob& file, std::span<const CameraColumn> columns);
std::string write_cameras(std::span<const Camera> cameras, std::span<const CameraColumn> columns);

} // namespace mw::shots
