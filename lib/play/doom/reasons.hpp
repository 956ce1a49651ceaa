#pragma once

#include "base/finding.hpp"
#include "play/doom/playthrough.hpp"

// Why a player cannot get somewhere, in a mapper's terms.
namespace mw::doom {

struct Reason {
    // It follows the name of the place: "lies behind the blue door (line 212), and the blue keycard
    // (thing 41) lies behind the blue door (line 212)".
    std::string predicate;
    std::vector<Object> objects;
    std::size_t nearest = 0; // Which of the places it is about.
};

// For whichever of some areas has least in the way. There is at least one.
Reason why_unreached(const Playthrough& play, std::span<const Face> areas);

} // namespace mw::doom
