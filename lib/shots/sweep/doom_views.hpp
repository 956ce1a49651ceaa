#pragma once

#include "engine/doom/view.hpp"
#include "shots/doom/places.hpp"

// The views that a sweep of a Doom map tries. All are 320x200, which is nearly always the worst.
namespace mw::shots {

inline constexpr int sweep_directions = 64;

struct SweptView {
    const Spot* spot;
    Movers movers;
    int direction;                    // In sweep_directions to the turn.
    int lift = 0;                     // Of the eye, as running bobs it.
    const doom::Pose* pose = nullptr; // Its sectors are where it has them, whatever `movers` says.

    auto operator<=>(const SweptView&) const = default;
};

struct CountedView {
    SweptView view;
    bool is_possible = false; // A player can stand there with the movers so.
    DoomFrameLimits used{};   // With the visplanes that the engine really makes.
    std::vector<int> sectors_met;
    std::map<doom::MapElement, int> suspects; // Of leaving pixels unpainted, and how many.
};

const doom::Lens& vga_lens();

// Nothing if no player can have it in `level`.
std::optional<doom::Camera> camera_of(const Places& places, const doom::Level& level,
                                      const SweptView& view);
CountedView count(raster::Frame& frame, const Places& places, const doom::Level& level,
                  const SweptView& view);
// Leaves out those that are not possible.
std::vector<CountedView> count_all(const Places& places, std::span<const SweptView> views,
                                   int threads);

// Each view in every position of the movers that makes a difference to it.
std::vector<CountedView> count_in_every_position(const Places& places,
                                                 std::span<const SweptView> views, int threads);

// Finds which sectors must move for a view to show its fault.
class ViewReducer {
public:
    using ShowsFault = std::function<bool(const doom::Level&)>;

    explicit ViewReducer(const Places& places) : places_(places) {}

    // Calls `look` on the level as the view has it.
    bool shows(const SweptView& view, const ShowsFault& look);
    // Puts back each moved sector without which the fault still shows, and calls `shows_fault`
    // last on the level as that leaves it.
    Viewpoint reduce(const SweptView& view, const ShowsFault& shows_fault);

private:
    // Moves them, and gives them.
    std::vector<Viewpoint::MovedSector> place_sectors_of(const SweptView& view);
    void put_back_spare(std::span<const Viewpoint::MovedSector> moves,
                        const ShowsFault& shows_fault, std::vector<Viewpoint::MovedSector>& needed);
    void place(std::span<const Viewpoint::MovedSector> moves, bool as_stored);

    const Places& places_;
    std::optional<doom::Level> level_; // As stored between calls.
};

} // namespace mw::shots
