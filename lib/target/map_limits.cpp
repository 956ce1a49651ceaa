#include "target/map_limits.hpp"

namespace mw {

const MapLoading& map_loading(const Target& target) {
    static constexpr MapLoading classic{.oldest_version = 7};
    static constexpr MapLoading eduke32{.oldest_version = 7, .repairs_sprites = true};
    static constexpr MapLoading blood{
        .oldest_version = 7, .blood_format = true, .uses_start = false};
    static constexpr MapLoading any_game{.oldest_version = 5};

    switch (target.port) {
    case Port::eduke32:
        return eduke32;
    case Port::blood:
        return blood;
    case Port::build:
        return any_game;
    default:
        return classic;
    }
}

const DukeLimits& duke_limits(const Target& target) {
    // Cyclers, channels switched on, sounds, survives a missing pivot.
    static constexpr DukeLimits classic{256, 64, 450, false};
    static constexpr DukeLimits eduke32{1024, std::nullopt, 16384, true};
    return target.port == Port::eduke32 ? eduke32 : classic;
}

} // namespace mw
