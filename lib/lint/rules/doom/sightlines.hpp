#pragma once

#include "lint/rules/doom/exposure.hpp"

namespace mw::doom {

// Tells whether a wall is in view from anywhere that a player can stand, by casting rays out from
// it. Where it cannot tell, the wall is in view.
class Sightlines {
public:
    // No one stands outside `entered`, which is by area. If it is empty, anyone may.
    Sightlines(const MapCheck& check, std::vector<bool> entered);

    bool reach(const Exposure& wall);
    // Whether it has stopped looking.
    bool ran_out() const { return effort_left_ < 0; }

private:
    // How far a sector's planes go.
    struct PlaneRange {
        Heights widest;
        int highest_floor;
        bool moves = false;
        bool is_held = false; // By leaving out a pose.
    };

    // The map with every mover at work, but for some poses.
    struct MoverRanges {
        std::vector<PlaneRange> planes; // By sector.
        std::vector<bool> walked;       // By area.
    };

    // An opening that a ray has passed, or the wall that it left.
    struct Opening {
        double distance;
        Heights open;
    };

    // By default, to the edge of the screen with the view tilted as far as software renderers
    // allow.
    struct Slopes {
        double low = -2;
        double high = 2;

        bool empty() const { return low >= high; }
    };

    struct Ray {
        Vec2 origin;
        Vec2 direction;
        std::vector<Opening> openings;
        Slopes slopes; // Of the lines of sight that pass them all.

        Slopes slopes_through(Opening next) const;
    };

    MoverRanges ranges_without(std::span<const Pose* const> left_out);
    bool may_cross(const MoverRanges& ranges, int line) const;
    std::vector<const Pose*> poses_that_bury(const Exposure& wall);
    bool moves_one_way(int sector);

    bool reach_on(const MoverRanges& ranges, const Exposure& wall);
    bool meets_eye(const MoverRanges& ranges, Face face, Ray ray);
    std::optional<std::pair<Face, double>> exit_of(int sector, const Ray& ray);
    std::optional<Heights> view_through(const MoverRanges& ranges, Face face);
    bool is_hidden_by_middle(Face face, Heights near, Heights far);
    bool has_eye_at(const MoverRanges& ranges, int sector, const Ray& ray, double distance);

    const MapCheck& check_;
    const Map& map_;
    std::vector<bool> entered_;
    // In lines looked at, so that no map takes long. Real ones need under a million.
    std::int64_t effort_left_ = 10'000'000;
    MoverRanges whole_;
};

} // namespace mw::doom
