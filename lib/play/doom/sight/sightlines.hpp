#pragma once

#include "play/doom/sight/exposure.hpp"
#include "play/doom/sight/footing.hpp"
#include "play/doom/sight/middle_textures.hpp"
#include "play/doom/sight/mover_ranges.hpp"

#include <cmath>

namespace mw::doom {

// Which views of a wall count.
struct Vantage {
    Heights eyes = any_height;
    double nearest = 0;
    double furthest = HUGE_VAL;
    // By default, to the edge of the screen with the view tilted as far as software renderers
    // allow.
    double steepest = 2;
    bool must_smear = false;     // Nothing behind the wall may paint over it.
    std::map<int, Heights> held; // Movers that no player may ride any lower, by sector.
};

// A place from which a wall shows, and the point of the wall that does.
struct Sighting {
    Vec2 eye;
    double z = 0;
    Vec2 seen;
    std::map<int, Heights> opened; // The movers between the two, as far as they go.
};

// Tells whether a wall is in view from anywhere that a player can stand, by casting rays out from
// it. Where it cannot tell, the wall is in view.
class Sightlines {
public:
    // Without `footing`, a player may stand wherever there is room. Both must outlive it.
    Sightlines(const LinkedMap& linked, const Footing* footing);

    bool reach(const Exposure& wall, const Vantage& vantage = {});
    // The inside of a closet's door is often left bare, since it is gone by the time that anyone
    // can go in. Up to `lip` units of it may stay.
    bool is_gone_before_it_is_seen(const Exposure& wall, int lip = 0);
    // Up to `most` of them, from different directions, with the movers wherever they must be.
    std::vector<Sighting> sightings(const Exposure& wall, std::size_t most,
                                    const Vantage& vantage = {});
    // The sectors that move when the wall does, with their heights at the time that it shows.
    std::map<int, Heights> moving_with(const Exposure& wall);
    // Whether it has stopped looking.
    bool ran_out() const { return effort_left_ < 0; }

private:
    // An opening that a ray has passed, or the wall that it left.
    struct Opening {
        double distance;
        Heights open;
        int sector; // That it leads into.
    };

    struct Slopes {
        double low;
        double high;

        bool empty() const { return low >= high; }
    };

    struct Ray {
        Vec2 origin;
        Vec2 direction;
        std::vector<Opening> openings;
        Slopes slopes; // Of the lines of sight that pass them all.

        Slopes slopes_through(double distance, Heights open) const;
    };

    struct Edge {
        Face face;
        Vec2 left;
        Vec2 right;
    };

    std::vector<const Pose*> poses_that_bury(const Exposure& wall, int lip);
    bool moves_one_way(int sector);

    std::vector<Sighting> sightings_on(const MoverRanges& ranges, const Exposure& wall,
                                       std::size_t most, const Vantage& vantage);
    std::optional<Sighting> follow(const MoverRanges& ranges, Face face, Ray ray,
                                   const Vantage& vantage);
    bool leaves_unpainted(const Exposure& wall, const Sighting& sighting, const Vantage& vantage);
    std::span<const Edge> edges_of(int sector);
    std::optional<std::pair<Face, double>> exit_of(int sector, const Ray& ray);
    std::optional<Heights> view_through(const MoverRanges& ranges, Face face);
    std::optional<Heights> feet_at(const MoverRanges& ranges, int sector, Vec2 point);
    std::optional<double> eye_at(const MoverRanges& ranges, const Ray& ray, double distance,
                                 const Vantage& vantage);
    Sighting sighting_of(const MoverRanges& ranges, const Ray& ray, double distance,
                         double z) const;

    const LinkedMap& linked_;
    const Map& map_;
    const Footing* footing_;
    // In lines looked at, so that no map takes long. Real ones need under 30 million.
    std::int64_t effort_left_ = 100'000'000;
    MoverRanges whole_;
    std::vector<std::vector<Edge>> edges_; // By sector, once it is looked into.
    MiddleTextures middles_{linked_};
};

} // namespace mw::doom
