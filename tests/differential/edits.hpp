#pragma once

#include "support/doom_releases.hpp"

namespace mw::test {

struct EditedRelease {
    Release release;
    std::string edit; // What was done to it.
};

// Two halls for Freedoom: Phase 2, after one edit that may or may not be a mistake. Whatever it
// touches is met by a player who turns round, runs east and uses the exit of each.
EditedRelease edited_release(unsigned seed);

} // namespace mw::test
