#include "target/sos_dialects.hpp"

#include "target/duke_tiles.hpp"

#include <algorithm>

namespace mw {
namespace {

// Type, level, starts a view, pushed away.
constexpr SosViewerKind cduke_viewers[] = {{42, SosLevelName::upper, true, true},
                                           {43, SosLevelName::lower, true, true},
                                           {44, SosLevelName::upper, true, false},
                                           {45, SosLevelName::lower, true, false}};
// The stock game leaves SE 42 out of the list that its renderer walks.
constexpr SosViewerKind stock_viewers[] = {{42, SosLevelName::upper, false, true},
                                           {43, SosLevelName::lower, true, true},
                                           {44, SosLevelName::upper, true, false},
                                           {45, SosLevelName::lower, true, false}};
constexpr SosViewerKind shadow_warrior_viewers[] = {{111, SosLevelName::upper, true, true},
                                                    {110, SosLevelName::lower, true, true}};

constexpr SosDialect sos_dialects[] = {
    {.title = "cDuke3D",
     .port = Port::cduke,
     .marker_tile = duke::tile::effector,
     .type_in_hitag = false,
     .upper_anchor = 40,
     .lower_anchor = 41,
     .heights = SosHeights::surfaces_or_own_z,
     .viewers = cduke_viewers,
     .required_angle = 512,
     .opening_tile = duke::tile::blank_opening,
     .see_through_flats_open = true,
     .redraws_pushed = true},
    {.title = "stock Duke3D",
     .port = Port::dos,
     .marker_tile = duke::tile::effector,
     .type_in_hitag = false,
     .upper_anchor = 40,
     .lower_anchor = 41,
     .viewers = stock_viewers,
     .required_angle = 512,
     .opening_tile = duke::tile::stock_opening},
    {.title = "EDuke32",
     .port = Port::eduke32,
     .marker_tile = duke::tile::effector,
     .type_in_hitag = false,
     .upper_anchor = 40,
     .lower_anchor = 41,
     .anchors_by_height = true,
     .heights = SosHeights::surfaces,
     .opening_tile = duke::tile::blank_opening,
     .other_opening_tile = duke::tile::stock_opening,
     .see_through_flats_open = true,
     .see_through_slopes = true,
     .pushes_all_but = 46},
    {.title = "Shadow Warrior",
     .port = Port::sw,
     .marker_tile = 2307,
     .type_in_hitag = true,
     .upper_anchor = 121,
     .lower_anchor = 120,
     .second_anchor_quits = true,
     .viewers = shadow_warrior_viewers,
     .disabling_angle = 1536,
     .opening_tile = 341,
     .other_opening_tile = 342,
     .see_through_flats_open = true,
     .carries_player = true},
};

} // namespace

std::span<const SosDialect> all_sos_dialects() {
    return sos_dialects;
}

const SosDialect* sos_dialect(const Target& target) {
    const Port port = target.port == Port::jfduke ? Port::dos : target.port;
    const SosDialect* found = std::ranges::find(sos_dialects, port, &SosDialect::port);
    return found == std::end(sos_dialects) ? nullptr : found;
}

} // namespace mw
