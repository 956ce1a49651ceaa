#pragma once

#include "base/lazy.hpp"
#include "game/doom/level.hpp"
#include "play/doom/linked_map.hpp"
#include "play/doom/sight/footing.hpp"
#include "shots/camera_file.hpp"

namespace mw::shots {

// A point at which a player can stand, at least while the movers are in some position.
struct Spot {
    Vec2 at;
    int highest_feet;
    int underfoot; // Which of the sets of sectors the player's square touches.
    bool is_sure;  // It is on the player's Footing. Otherwise it may take a leap or a squeeze.
};

// Where a player can go in a Doom level, and the level with its movers in each position.
class Places {
public:
    Places(const doom::Level& stored, const doom::FoundMap& found);

    const doom::LinkedMap& linked() const { return linked_; }
    // These are null for a map that the model of play does not know.
    const doom::Play* play() const { return play_.get(); }
    const doom::Footing* footing() const { return footing_.get(); }

    // One for each floor that lies in each square of this side, as near to its middle as may be.
    // With `by_sector`, floors of one height count apart.
    std::vector<const Spot*> thinned(int side, bool by_sector, bool only_sure = true) const;
    // Those that are sure.
    std::vector<const Spot*> around(Vec2 point, int reach) const;
    int sector_of(const Spot& spot) const { return underfoot_[spot.underfoot].front(); }

    // Those that differ from one another, as stored first.
    std::span<const Movers> positions() const { return positions_; }
    const std::map<int, doom::Heights>& moved(Movers movers) const {
        return moved_[static_cast<int>(movers)];
    }
    // Whether these sectors have the same heights in both positions.
    bool are_alike(Movers a, Movers b, std::span<const int> sectors) const;
    const doom::Level& level(Movers movers) const;

    // Of a player who stands there in `level`, with the eye `lift` higher than at rest. Nothing if
    // there is no room, or no way up to that floor.
    std::optional<int> eye_height(const doom::Level& level, const Spot& spot, int lift = 0) const;

private:
    void add(Vec2 at, int highest_feet, std::span<const int> sectors, bool is_sure);
    void play_through();
    void add_spots_of_play();
    // For the maps that the model of play does not know. Steps and keys stop no one.
    void add_likely_spots();
    void note_moves();

    const doom::Level& stored_;
    const doom::LinkedMap linked_;
    std::unique_ptr<doom::Play> play_;
    std::unique_ptr<doom::Footing> footing_;
    std::vector<Spot> spots_;
    std::vector<std::vector<int>> underfoot_; // The centre's sector first.
    std::map<std::pair<int, int>, std::vector<int>> spots_by_square_;
    std::vector<Movers> positions_{Movers::stored};
    std::array<std::map<int, doom::Heights>, 3> moved_;
    std::array<Lazy<doom::Level>, 3> levels_;
};

} // namespace mw::shots
