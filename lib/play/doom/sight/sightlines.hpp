#pragma once

#include "play/doom/sight/exposure.hpp"
#include "play/doom/sight/footing.hpp"

namespace mw::doom {

// Tells whether a wall is in view from anywhere that a player can stand, by casting rays out from
// it. Where it cannot tell, the wall is in view.
class Sightlines {
public:
    // A place from which a wall shows, and the point of the wall that does.
    struct Sighting {
        Vec2 eye;
        Vec2 seen;
    };

    // Without `footing`, a player may stand wherever there is room. Both must outlive it.
    Sightlines(const LinkedMap& linked, const Footing* footing);

    bool reach(const Exposure& wall);
    // The inside of a closet's door is often left bare, since it is gone by the time that anyone
    // can go in.
    bool is_gone_before_it_is_seen(const Exposure& wall);
    // Up to `most` of them, from different directions, with the movers wherever they must be.
    std::vector<Sighting> sightings(const Exposure& wall, std::size_t most);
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

    std::vector<Sighting> sightings_on(const MoverRanges& ranges, const Exposure& wall,
                                       std::size_t most);
    std::optional<double> distance_to_eye(const MoverRanges& ranges, Face face, Ray ray);
    std::optional<std::pair<Face, double>> exit_of(int sector, const Ray& ray);
    std::optional<Heights> view_through(const MoverRanges& ranges, Face face);
    bool is_hidden_by_middle(Face face, Heights near, Heights far);
    std::optional<Heights> feet_at(const MoverRanges& ranges, int sector, Vec2 point);
    bool has_eye_at(const MoverRanges& ranges, int sector, const Ray& ray, double distance);

    const LinkedMap& linked_;
    const Map& map_;
    const Footing* footing_;
    // In lines looked at, so that no map takes long. Real ones need under a million.
    std::int64_t effort_left_ = 10'000'000;
    MoverRanges whole_;
};

} // namespace mw::doom
