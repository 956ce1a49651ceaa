#include "game/buildeng/map_target.hpp"

namespace mw::build {

const Target& target_for(const Map& map, const Target* requested) {
    if (map.is_blood())
        return target_of(Port::blood);
    const Target& chosen = choose_target(Family::build, requested);
    // The games of versions 5 and 6 have no target of their own.
    return map.version < 7 && &chosen != requested ? target_of(Port::build) : chosen;
}

} // namespace mw::build
