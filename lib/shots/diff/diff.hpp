#pragma once

#include "base/progress.hpp"
#include "image/figure.hpp"
#include "shots/map_list.hpp"

namespace mw::shots {

struct DiffOptions {
    Path output;
    std::string map; // Only this one.
    std::optional<FrameSize> size;
    int jobs = 1;
    bool force = false;
    StartProgress progress = no_progress;
};

// Edits that lie together, or one picture that has changed.
struct Change {
    struct Shots {
        Path before; // Below the output.
        Path after;
    };

    std::string map;             // Empty for a picture that no map uses.
    std::vector<Object> objects; // By the new map's numbers, or the old one's if they are gone.
    std::string message;
    std::vector<Shots> shots;
};

struct DiffResult {
    std::vector<Change> changes;
    std::vector<FigureRow> page; // Each map's plan, and then its changes.
    Findings findings;           // An error for each map that has changed, or cannot be read.
    std::size_t maps = 0;
};

// Lists what differs between two versions, and writes a pair of shots for whatever shows.
DiffResult diff_maps(const MapList& before, const MapList& after, const DiffOptions& options);

} // namespace mw::shots
