#pragma once

#include "play/doom/linked_map.hpp"

namespace mw::doom {

// One part of one side of a line, at a moment when some of it shows.
struct Exposure {
    int line;
    int side;
    Part part;
    const SideTexture* side_texture;
    const Pose* pose; // Null for the map as it is stored.
    int near_sector;
    std::optional<int> far_sector;
    Heights near;
    Heights far;
    bool is_between_skies = false; // Then the sky comes down to the far ceiling.

    Face face() const { return face_of(line, side); }
    bool is_masked() const { return part == Part::middle && far_sector; }
    // The one that makes the step.
    Plane plane() const { return part == Part::upper ? Plane::ceiling : Plane::floor; }
    // The heights between which it shows.
    Heights extent() const;
    // The heights of the eyes for which it smears if it is bare. For the rest, the flat beyond it
    // bleeds over it.
    Heights smearing_eyes(const Map& map) const;
    // "", or " once line 12 moves its lift".
    std::string occasion() const;
};

// Visits every part that shows in the map as stored, and then in each pose. Once `is_faulty`
// returns true for a part, that part is not visited again.
void for_each_exposure(const LinkedMap& linked,
                       const std::function<bool(const Exposure&)>& is_faulty);

// The parts of walls that show at some time and have no texture, each where it first does.
std::vector<Exposure> find_bare_walls(const LinkedMap& linked);

} // namespace mw::doom
