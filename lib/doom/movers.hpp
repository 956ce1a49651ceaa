#pragma once

#include "doom/map_links.hpp"

#include <functional>
#include <map>

// Where a map's doors, lifts and other movers take its floors and ceilings.
namespace mw::doom {

// The lines that set off one special on the same sectors.
struct Trigger {
    std::vector<int> lines;
    Action action;
    std::span<const int> tagged;
    std::optional<int> behind; // For a manual action.

    // Those that it acts on.
    std::span<const int> sectors() const { return behind ? std::span(&*behind, 1) : tagged; }
};

// In the order of their first lines. Without `with_boom`, the specials that need it are left out.
std::vector<Trigger> find_triggers(const Map& map, const MapLinks& links, bool with_boom);

// Some sectors at rest after a move, with the others as they are stored.
struct Pose {
    std::optional<int> line; // That sets it off; none for a timed door or a boss's death.
    Action::Kind kind = Action::Kind::other;
    std::map<int, Heights> moved;
};

// Gives 0 for a name that it does not know.
using TextureHeight = std::function<int(LumpName)>;

// Each mover's poses, when it is the first to move. The map's name tells what bosses move.
std::vector<Pose> find_poses(const Map& map, LumpName name, const MapLinks& links,
                             std::span<const Trigger> triggers, const TextureHeight& height_of);

} // namespace mw::doom
