#pragma once

#include "archive/load_order.hpp"
#include "base/finding.hpp"
#include "target/target.hpp"

namespace mw::build {

extern const Rule archive_not_mounted;

// Whether it has a game's palette or first ART file.
bool holds_game_art(const Archive& archive);

// `given` in the order that the port itself would give it, which need not be "later wins". The
// first GRP is taken to be the game's own. An archive that the port refuses is left out, with a
// finding.
LoadOrder as_mounted(const LoadOrder& given, const Target& target, Findings& findings);

// The same for an add-on over its base, with two differences that keep one fault from hiding all
// others: a refused archive stays, and the game's GRP is not moved past the add-on, which no one
// can play that way.
LoadOrder as_played(const LoadOrder& base, const Archive& add_on, const Target& target);

} // namespace mw::build
