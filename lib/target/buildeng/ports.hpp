#pragma once

#include "target/buildeng/con_dialect.hpp"
#include "target/buildeng/def_dialect.hpp"
#include "target/buildeng/duke_code.hpp"
#include "target/buildeng/games.hpp"
#include "target/buildeng/limits.hpp"
#include "target/buildeng/media_formats.hpp"
#include "target/buildeng/sos_dialect.hpp"
#include "target/mount_rules.hpp"
#include "target/voxel_limits.hpp"

namespace mw {

// Each field is also reached through a function beside its type, such as build_limits(target), so
// that code includes only the subject that it needs.
struct BuildPort {
    Target target;
    const BuildGame& game;
    BuildLimits limits;
    MapLoading map_loading;
    const DukeLimits* duke_limits; // Null unless the game has Duke3D's tags.
    const DukeCode* duke_code;     // The same.
    VoxelLimits voxel_limits;
    MountRules mounting;
    BuildDisplay display;
    MediaFormats media;
    DefDialect def;
    const ConDialect* con; // Null if it runs no CON scripts.
    const SosDialect* sos; // Null if it has no sector over sector that is known here.
};

std::span<const BuildPort* const> build_ports();

} // namespace mw
