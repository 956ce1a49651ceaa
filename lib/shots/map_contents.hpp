#pragma once

#include "base/finding.hpp"
#include "base/vec2.hpp"

#include <map>

// A map of any family in a mapper's terms, with nothing in it that depends on how it is numbered.
namespace mw::shots {

struct Property {
    enum Effect : std::uint8_t {
        unseen,
        seen,
        alignment, // Seen, and changed by an editor that splits a wall so that it looks the same.
    };

    std::string_view name;
    std::string value;
    Effect effect;
};

template <typename Value>
Property property(std::string_view name, const Value& value,
                  Property::Effect effect = Property::seen) {
    return {name, fmt::format("{}", value), effect};
}

struct Element {
    Object object;
    int index = 0; // As the owners of pixels have it.
    Vec2 from;     // Of a wall, which has its sector on one side, or of a thing.
    Vec2 to;
    int sector = -1;                  // Of a wall.
    std::vector<Property> properties; // A thing's first says what it is.
    std::vector<std::string> art;     // As MapContents::art names it.
    std::size_t shared = 0;        // How many of its first properties are of both its line's faces.
    std::string_view title_prefix; // "the back of ".

    Vec2 middle() const { return (from + to) * 0.5; }
};

struct MapContents {
    std::vector<Element> walls; // One for each face.
    std::vector<Element> sectors;
    std::vector<Element> cells; // Of a grid.
    std::vector<Element> things;
    double room_size = 0; // What lies within this distance is in one place.
};

// A checksum of each picture that a map could show, by "texture:NAME", "tile:N" and the like.
using ArtChecksums = std::map<std::string, std::uint32_t>;

} // namespace mw::shots
