#include "family.hpp"

namespace mw::mapcheck {

const std::vector<MapFamily>& families() {
    static const std::vector<MapFamily> all{
        build_family(),
        doom_family(),
        wolf_family(),
    };
    return all;
}

} // namespace mw::mapcheck
