#pragma once

#include "play/doom/playthrough.hpp"

#include <list>

namespace mw::doom {

// A map as it plays on every skill. Any of its work may throw TooMuchWork.
class Play {
public:
    struct OnSkills {
        OnSkills(const PlayMap& play_map, int alike)
            : skills(alike), playthrough(play_map, alike & -alike) {}

        int skills; // Of Thing::Skill. They play alike.
        Playthrough playthrough;
    };

    // The map is in Doom's format, and its tree is not empty.
    Play(const Map& map, const MapLinks& links, const NodeTree& tree,
         std::span<const Trigger> triggers, PlayRules rules);

    const PlayMap& play_map() const { return play_map_; }
    // The hardest first. None if player 1 has no start inside the map.
    const std::list<OnSkills>& by_skills() const { return by_skills_; }
    // Whether a player brings it about on some skill.
    bool comes_to(const Pose& pose) const;
    // Where a player comes on some skill.
    AreaSet entered() const;

private:
    PlayMap play_map_;
    std::list<OnSkills> by_skills_;
};

// Of "easy", "medium" and "hard".
std::vector<std::string> names_of_skills(int skills);
// "", " on easy", " on easy and medium".
std::string on_skills(int skills);

// The outlines of what is not among `entered`, clockwise, with its holes anticlockwise.
std::vector<std::vector<Vec2>> outlines_beyond(const PlayMap& play_map, const AreaSet& entered);

} // namespace mw::doom
