#pragma once

#include "base/bytes.hpp"

#include <map>

// What a Blood map holds beside the engine's records. There the lotag of a sprite, wall or sector
// is its type, and any of them may have an extra record.
namespace mw::build::blood {

// The part that all three kinds of extra record have.
struct Trigger {
    bool state = false;
    int tx = 0; // The channel that it sends on.
    int rx = 0; // The one that it listens on.
    int command = 0;
    int key = 0;            // From 1. A dude drops it; anything else asks for it when pushed.
    bool is_pushed = false; // The player works it by hand.
    bool is_worked = false; // In that or any other way than through its channel.

    bool operator==(const Trigger&) const = default;
};

struct XSprite : Trigger {
    int data1 = 0;
    int data2 = 0;
    int data3 = 0;
    int data4 = 0;
    int dropped_item = 0;
    int absent_on_skills = 0; // A bit for each of the five.
    bool absent_in_single_play = false;

    bool operator==(const XSprite&) const = default;
};

struct XWall : Trigger {
    int data = 0;

    bool operator==(const XWall&) const = default;
};

struct XSector : Trigger {
    struct Light {
        int amplitude = 0;
        int frequency = 0;
        int phase = 0;
        int wave = 0;
        bool always = false;
        bool on_floor = false;
        bool on_ceiling = false;
        bool on_walls = false;
        bool is_coloured = false;

        bool operator==(const Light&) const = default;
    };
    struct Heights {
        std::int32_t off = 0;
        std::int32_t on = 0;

        bool operator==(const Heights&) const = default;
    };

    int data = 0;
    Light light;
    bool underwater = false;
    Heights ceiling;
    Heights floor;

    bool operator==(const XSector&) const = default;
};

struct MapData {
    std::int32_t visibility = 0;
    int parallax_type = 0;
    std::vector<std::int16_t> sky_offsets; // Of each panel's tile.
    // By the number of their owner.
    std::map<int, XSector> sectors;
    std::map<int, XWall> walls;
    std::map<int, XSprite> sprites;

    bool operator==(const MapData&) const = default;
};

// A field that lies past the end of a short record is 0.
XSector read_xsector(ByteView record);
XWall read_xwall(ByteView record);
XSprite read_xsprite(ByteView record);

// Null if `owner` has no extra record.
template <typename Record>
const Record* extra_of(const std::map<int, Record>& records, int owner) {
    const auto found = records.find(owner);
    return found == records.end() ? nullptr : &found->second;
}

} // namespace mw::build::blood
