#include "target/def_dialect.hpp"

namespace mw {

DefDialect def_dialect(const Target& target) {
    switch (target.port) {
    case Port::dos:
        return {DefLevel::none, "", "", 0};
    case Port::cduke:
        return {DefLevel::none, "", "VOXEL.CON", 0};
    case Port::jfduke:
        return {DefLevel::jfbuild, "duke3d.def", "", 0};
    case Port::sw:
        return {DefLevel::jfbuild, "sw.def", "SWVOXFIL.TXT", 0};
    case Port::kenbuild:
        return {DefLevel::jfbuild, "kenbuild.def", "", 0};
    case Port::blood:
        return {DefLevel::nblood, "blood.def", "", 256};
    case Port::eduke32:
        return {DefLevel::eduke32, "duke3d.def", "", 256};
    default:
        return {DefLevel::nblood, "", "", 256};
    }
}

} // namespace mw
