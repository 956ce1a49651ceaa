#pragma once

#include "shots/map_contents.hpp"

namespace mw::shots {

// What became of one wall, sector, cell or thing. It points into the two maps' contents.
struct Edit {
    ElementKind kind;
    const Element* before; // Null if it is new.
    const Element* after;  // Null if it is gone.
    Vec2 at;
    std::string message;
    bool may_show = true;

    const Element& element() const { return after != nullptr ? *after : *before; }
};

// Walls are matched by where they run, sectors by their walls, and things by their places and then
// by what they are. So another order, or other nodes, are no edit.
std::vector<Edit> edits_between(const MapContents& before, const MapContents& after);

// The elements that use a picture, each as an edit that leaves it as it is.
std::vector<Edit> users_of(const MapContents& contents, const std::string& art);

} // namespace mw::shots
