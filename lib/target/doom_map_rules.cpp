#include "target/doom_map_rules.hpp"

namespace mw {

const DoomMapRules& doom_map_rules(const Target& target) {
    static constexpr DoomMapRules vanilla{
        .quits_on_unknown_thing = true,
        .uses_angle_tables = true,
        .most_records = 32768,
        .frame = {.visplanes = 128, .drawsegs = 256, .sprites = 128}};
    static constexpr DoomMapRules boom{.reads_boom_specials = true,
                                       .reads_map_info = true,
                                       .reads_extended_nodes = true,
                                       .builds_blockmap = true,
                                       .mends_lines = true,
                                       .uses_angle_tables = true};
    static constexpr DoomMapRules zdoom{.reads_hexen_and_udmf = true,
                                        .reads_boom_specials = true,
                                        .reads_map_info = true,
                                        .reads_extended_nodes = true,
                                        .builds_nodes = true,
                                        .builds_blockmap = true,
                                        .mends_lines = true,
                                        .ignores_two_sided_flag = true};
    switch (target.port) {
    case Port::vanilla:
        return vanilla;
    case Port::zdoom:
        return zdoom;
    default:
        return boom;
    }
}

} // namespace mw
