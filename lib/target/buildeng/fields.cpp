#include "target/buildeng/ports.hpp"
#include "target/record_of.hpp"

#include <cstdint>

// The way from a Target to each field of its record.
namespace mw {
namespace {

const BuildPort& build_port(const Target& target) {
    return record_of(target, build_ports(), "the Build engine's files");
}

} // namespace

const BuildGame& build_game(const Target& target) {
    return build_port(target).game;
}

const Target* running(const Target& port, const BuildGame& game) {
    for (const BuildPort* record : build_ports())
        if (record->target.name == port.name && &record->game == &game)
            return &target_of(record->target.port);
    return nullptr;
}

const MediaFormats& media_formats(const Target& target) {
    return build_port(target).media;
}

const BuildLimits& build_limits(const Target& target) {
    return build_port(target).limits;
}

const MapLoading& map_loading(const Target& target) {
    return build_port(target).map_loading;
}

const DukeLimits& duke_limits(const Target& target) {
    if (const DukeLimits* limits = build_port(target).duke_limits)
        return *limits;
    fail("{} is no port of Duke3D", target.title);
}

const DukeCode& duke_code(const Target& target) {
    if (const DukeCode* code = build_port(target).duke_code)
        return *code;
    fail("{} is no port of Duke3D", target.title);
}

BuildView build_view(const Target& target) {
    return {build_port(target).display, build_game(target).scenery};
}

const SpawnRules& spawn_rules(const Target& target) {
    return build_game(target).spawning;
}

const DefDialect& def_dialect(const Target& target) {
    return build_port(target).def;
}

// Any family may ask for the rest.

const ConDialect* con_dialect(const Target& target) {
    return target.family == Family::build ? build_port(target).con : nullptr;
}

const SosDialect* sos_dialect(const Target& target) {
    return target.family == Family::build ? build_port(target).sos : nullptr;
}

const MountRules& mount_rules(const Target& target) {
    return target.family == Family::build ? build_port(target).mounting : mounts_in_order;
}

const VoxelLimits& voxel_limits(const Target& target) {
    static constexpr VoxelLimits kvx_format{
        .width = INT16_MAX, .height = 255, .slice_bytes = UINT16_MAX, .needs_every_mip = false};
    return target.family == Family::build ? build_port(target).voxel_limits : kvx_format;
}

int first_full_bright(const Target& target) {
    return (target.family == Family::build ? build_game(target) : no_game).first_full_bright;
}

} // namespace mw
