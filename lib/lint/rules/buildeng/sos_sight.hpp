#pragma once

#include "buildeng/map_shape.hpp"
#include "buildeng/sos_views.hpp"

#include <map>

// From where the openings of a set are seen, and what the second view shows from there.
namespace mw::lint {

inline constexpr double crouching_height = 4096;

// From a standing player's eye to a spot of an opening.
struct SightLine {
    Vec2 eye;
    double eye_z;
    Vec2 target;
};

// Some of the lines to `side` of those sectors that nothing blocks, with doors as they are stored,
// by the sector that the eye is in.
std::map<int, std::vector<SightLine>>
sight_lines_to(const build::MapShape& shape, std::span<const int> openings, build::Side side);

struct FarFault {
    enum Kind {
        out_of_sight,  // The view does not come to the far side of the opening.
        not_pushed,    // It starts in a pushed sector, and `sector` is not.
        past_far_side, // The eye is under the floor of `sector`, or over its ceiling if it looks
                       // up.
    };

    Kind kind;
    int sector;
    Vec2 eye; // Shifted.
};

// One view of a set, tried from many eyes.
class FarViews {
public:
    FarViews(const build::MapShape& shape, const SosDialect& dialect, const build::SosView& view);

    // What spoils the view along most of the lines. A pillar in the way of a few is let pass.
    std::optional<FarFault> fault_along(std::span<const SightLine> lines) const;

private:
    std::optional<FarFault> fault_along(const SightLine& line) const;
    std::optional<int> drawn_from_void(int first_sector, Vec2 eye, Vec2 target) const;

    const build::MapShape& shape_;
    const SosDialect& dialect_;
    build::SosView view_;
    build::SosOffset offset_;
    std::vector<bool> is_pushed_;
};

} // namespace mw::lint
