#pragma once

#include "script/dehacked/walk.hpp"

#include <functional>

namespace mw::script::dehacked {

// Whether the WADs have a picture such as TROOA.
using HasPicture = std::function<bool(std::string_view)>;

// What some frames show of one sprite, and no WAD has.
struct MissingPictures {
    std::string sprite;
    std::set<std::string> pictures;
    int frame;                  // The first of those frames.
    std::optional<Place> cause; // An edit that brought it about, if any did.
    // Otherwise they are gaps before the sprite's last frame, where the ports draw another picture.
    bool is_fatal;

    // "TROO V, TROO W".
    std::string names() const;
};

std::vector<MissingPictures> missing_pictures(const Patched& patched, const Walk& walk,
                                              const HasPicture& has_picture);

// For each thing that a map can hold, by its number: the most severe gap in its own frames or in
// those of what it makes. Things with none are left out.
std::map<int, MissingPictures> things_missing_pictures(const Patched& patched,
                                                       const HasPicture& has_picture);

} // namespace mw::script::dehacked
