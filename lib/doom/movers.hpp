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

// Of the lower or upper textures round a sector; 0 if it has none.
int shortest_texture(const Map& map, const MapLinks& links, int sector, Plane plane,
                     const TextureHeight& height_of);

// The sectors of a staircase, from `first` on. It goes round those that already move.
std::vector<int> stair_steps(const Map& map, const MapLinks& links, int first, const Action& action,
                             const std::function<bool(int sector)>& is_busy);

// A donut's pillar and the ring around it both come to the floor outside the ring.
struct Donut {
    int ring;
    int outside;
};

std::optional<Donut> donut_round(const Map& map, const MapLinks& links, int pillar);

// The death of the last thing of a type does as a line with this special and tag would.
struct BossAction {
    int type;
    int special;
    int tag = 0;
};

// Those of the map's slot, and of its Keens and brains.
std::vector<BossAction> boss_actions(const Map& map, LumpName name);

// What a sector's own special does to it once some time has passed.
std::optional<Action> timed_door(const Sector& sector);

// Each mover's poses, when it is the first to move. The map's name tells what bosses move.
std::vector<Pose> find_poses(const Map& map, LumpName name, const MapLinks& links,
                             std::span<const Trigger> triggers, const TextureHeight& height_of);

} // namespace mw::doom
