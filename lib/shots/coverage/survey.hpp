#pragma once

#include "shots/renderer.hpp"

#include <functional>

namespace mw::shots {

// How much of what a player can see some views show.
struct Coverage {
    std::size_t visible = 0; // Parts of walls, floors and ceilings.
    std::vector<raster::Owner> unseen;

    std::size_t shown() const { return visible - unseen.size(); }
};

struct SurveyOptions {
    FrameSize size{320, 200}; // Of the shots.
    int threads = 1;
};

// What each of a map's standpoints shows in each direction, and what the views taken so far do.
class Survey {
public:
    Survey(const MapRenderer& renderer, const SurveyOptions& options);

    void take(const Camera& camera);
    // Takes up to `count` views of the map as it is stored, each the one that adds most. None has a
    // wall in its face, and each shows something new.
    std::vector<Camera> take_best(std::size_t count);
    // Takes views until none would add anything.
    std::vector<Camera> take_the_rest();

    Coverage coverage() const;

private:
    struct Sighting {
        int surface;
        int pixels;
    };
    struct View {
        Camera camera;
        std::vector<Sighting> sightings;
        bool is_exact = false; // Otherwise it is from a glance, in which things hide nothing.
    };
    struct Tally {
        int most = 0;  // Pixels, in any view.
        int shown = 0; // In those that were taken.
    };
    using IsWanted = std::function<bool(const Sighting&)>;

    std::vector<Sighting> look(const Camera& camera);
    void note(std::span<const Sighting> sightings, int Tally::*member);
    std::vector<Camera> take_greedily(std::size_t count,
                                      const std::function<bool(const View&)>& may_take,
                                      const IsWanted& is_wanted);
    bool is_first_good_look(const Sighting& sighting) const;

    const MapRenderer& renderer_;
    raster::Frame frame_;
    raster::Owners owners_;
    std::vector<View> views_;
    std::vector<Tally> tallies_; // By surface.
};

// Draws over the plan the walls of which a part is unseen, and round such floors and ceilings.
void mark_unseen(MarkedPlan& plan, const Coverage& coverage, const MapContents& contents);

} // namespace mw::shots
