#pragma once

#include "play/doom/linked_map.hpp"

namespace mw::doom {

// The rim of each stretch of level floor or ceiling: the faces round it, over however many sectors
// it spreads.
class Rims {
public:
    Rims(const LinkedMap& linked, Plane plane);

    // Names the rim that a face is on, by one of its faces.
    Face rim_of(Face face) const { return rims_[face]; }
    int count_faces(Face rim) const { return faces_[rim]; }

private:
    std::vector<Face> rims_;
    std::vector<int> faces_;
};

} // namespace mw::doom
