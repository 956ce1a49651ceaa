#pragma once

#include "archive/load_order.hpp"
#include "target/target.hpp"
#include "wolf/map.hpp"

namespace mw::wolf {

// The files of one game or mod, which share a folder and an extension such as WL6.
struct DataFiles {
    std::string label; // What tells it from the input's other sets: "mods/WL6". Often empty.
    ArchivedFile maps; // GAMEMAPS or MAPTEMP.
    std::optional<ArchivedFile> head;
    std::optional<ArchivedFile> vswap;

    // A known extension selects the game; for any other, `requested` does.
    const Target& target(const Target* requested) const;
};

// The sets that `input` holds a file of. A loose file is joined by those beside it, and what a set
// still lacks comes from `base`.
std::vector<DataFiles> find_data_files(const Archive& input, const LoadOrder& base);

bool is_vswap(std::string_view path);

// The maps of a set, none of them unpacked yet.
class MapSet {
public:
    // Throws if MAPHEAD is missing or damaged.
    explicit MapSet(const DataFiles& files);

    std::span<const MapSlot> slots() const { return head_.slots; }
    // "GAMEMAPS.WL6:MAP01".
    Origin origin(MapSlot slot) const;
    Map read(MapSlot slot) const;

private:
    MapHead head_;
    Blob maps_;
    Packing packing_;
};

} // namespace mw::wolf
