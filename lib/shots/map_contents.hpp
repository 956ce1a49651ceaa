#pragma once

#include "base/finding.hpp"
#include "base/vec2.hpp"

#include <array>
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

enum class ElementKind { wall, sector, cell, thing };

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
    // What its format lets it leave out, such as UDMF's further keys.
    std::map<std::string, std::string> keys;

    Vec2 middle() const { return (from + to) * 0.5; }
};

struct MapContents {
    std::vector<Element> walls; // One for each face.
    std::vector<Element> sectors;
    std::vector<Element> cells; // Of a grid.
    std::vector<Element> things;
    double room_size = 0; // What lies within this distance is in one place.

    std::array<std::pair<ElementKind, std::span<const Element>>, 4> by_kind() const {
        return {{{ElementKind::wall, walls},
                 {ElementKind::sector, sectors},
                 {ElementKind::cell, cells},
                 {ElementKind::thing, things}}};
    }
};

struct ArtChecksum {
    std::uint32_t whole = 0;
    std::map<std::string, std::uint32_t> parts; // A texture's patches, by "patch:NAME".
};

// Of each picture that a map could show, by "texture:NAME", "tile:N" and the like, and of each
// table of colours.
using ArtChecksums = std::map<std::string, ArtChecksum>;

} // namespace mw::shots
