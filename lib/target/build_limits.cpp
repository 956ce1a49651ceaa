#include "target/build_limits.hpp"

namespace mw {

const BuildLimits& build_limits(const Target& target) {
    constexpr ArtLoading classic_art{256, true, true, false, false};
    constexpr ArtLoading eduke32_art{200, false, false, true, true};

    // Map version, sectors, walls, sprites, tiles, sprites drawn, voxels.
    static constexpr BuildLimits dos{7, 1024, 8192, 4096, 6144, 1024, 512, classic_art};
    static constexpr BuildLimits jfbuild{8, 4096, 16384, 16384, 9216, 2048, 4096, classic_art};
    static constexpr BuildLimits eduke32{9, 4096, 16384, 16384, 30720, 4096, 1024, eduke32_art};

    switch (target.port) {
    case Port::dos:
    case Port::cduke:
        return dos;
    case Port::jfduke:
    case Port::sw:
    case Port::kenbuild:
        return jfbuild;
    default:
        return eduke32;
    }
}

} // namespace mw
