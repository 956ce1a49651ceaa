#include "target/voxel_limits.hpp"

#include <cstdint>

namespace mw {

VoxelLimits voxel_limits(const Target& target) {
    constexpr int no_full_bright = 256;
    constexpr int duke_full_bright = 240;
    constexpr VoxelLimits dos{128, 200, INT16_MAX, true, duke_full_bright};
    constexpr VoxelLimits duke_port{256, 255, INT16_MAX, false, duke_full_bright};
    constexpr VoxelLimits build_port{256, 255, INT16_MAX, false, no_full_bright};
    constexpr VoxelLimits format_only{INT16_MAX, 255, UINT16_MAX, false, no_full_bright};

    if (target.family != Family::build)
        return format_only;
    if (target.port == Port::dos || target.port == Port::cduke)
        return dos;
    return target.game == Game::duke ? duke_port : build_port;
}

} // namespace mw
