#include "target/buildeng/sos_dialect.hpp"

#include "target/buildeng/duke_tiles.hpp"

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

} // namespace

constexpr SosDialect cduke_sos{
    .title = "cDuke3D",
    .port = Port::cduke,
    .marker_tile = duke::tile::effector,
    .type_in_hitag = false,
    .upper_anchor = 40,
    .lower_anchor = 41,
    .anchors_by_height = false,
    .second_anchor_quits = false,
    .stands_in_for_anchors = false,
    .heights = SosHeights::surfaces_or_own_z,
    .far_anchor_sets_height = false,
    .viewers = cduke_viewers,
    .required_angle = 512,
    .disabling_angle = std::nullopt,
    .aligned_viewers_are_props = false,
    .waits_for_opening_tile = false,
    .draws_from_void = true,
    .turns_actors_to_near_eye = false,
    .opening_tile = duke::tile::blank_opening,
    .other_opening_tile = std::nullopt,
    .see_through_flats_open = true,
    .see_through_slopes = false,
    .redraws_pushed = true,
    .second_push_sticks = false,
    .pushes_all_but = std::nullopt,
    .carries_player = false,
    .is_strict = true,
};

constexpr SosDialect stock_duke_sos{
    .title = "stock Duke3D",
    .port = Port::dos,
    .marker_tile = duke::tile::effector,
    .type_in_hitag = false,
    .upper_anchor = 40,
    .lower_anchor = 41,
    .anchors_by_height = false,
    .second_anchor_quits = false,
    .stands_in_for_anchors = true,
    .heights = SosHeights::as_built,
    .far_anchor_sets_height = false,
    .viewers = stock_viewers,
    .required_angle = 512,
    .disabling_angle = std::nullopt,
    .aligned_viewers_are_props = true,
    .waits_for_opening_tile = true,
    .draws_from_void = true,
    .turns_actors_to_near_eye = true,
    .opening_tile = duke::tile::stock_opening,
    .other_opening_tile = std::nullopt,
    .see_through_flats_open = false,
    .see_through_slopes = false,
    .redraws_pushed = false,
    .second_push_sticks = true,
    .pushes_all_but = std::nullopt,
    .carries_player = false,
    .is_strict = false,
};

constexpr SosDialect eduke32_sos{
    .title = "EDuke32",
    .port = Port::eduke32,
    .marker_tile = duke::tile::effector,
    .type_in_hitag = false,
    .upper_anchor = 40,
    .lower_anchor = 41,
    .anchors_by_height = true,
    .second_anchor_quits = false,
    .stands_in_for_anchors = false,
    .heights = SosHeights::surfaces,
    .far_anchor_sets_height = true,
    .viewers = {},
    .required_angle = std::nullopt,
    .disabling_angle = std::nullopt,
    .aligned_viewers_are_props = false,
    .waits_for_opening_tile = false,
    .draws_from_void = false,
    .turns_actors_to_near_eye = false,
    .opening_tile = duke::tile::blank_opening,
    .other_opening_tile = duke::tile::stock_opening,
    .see_through_flats_open = true,
    .see_through_slopes = true,
    .redraws_pushed = false,
    .second_push_sticks = false,
    .pushes_all_but = 46,
    .carries_player = false,
    .is_strict = true,
};

constexpr SosDialect shadow_warrior_sos{
    .title = "Shadow Warrior",
    .port = Port::sw,
    .marker_tile = 2307,
    .type_in_hitag = true,
    .upper_anchor = 121,
    .lower_anchor = 120,
    .anchors_by_height = false,
    .second_anchor_quits = true,
    .stands_in_for_anchors = false,
    .heights = SosHeights::as_built,
    .far_anchor_sets_height = false,
    .viewers = shadow_warrior_viewers,
    .required_angle = std::nullopt,
    .disabling_angle = 1536,
    .aligned_viewers_are_props = false,
    .waits_for_opening_tile = false,
    .draws_from_void = true,
    .turns_actors_to_near_eye = false,
    .opening_tile = 341,
    .other_opening_tile = 342,
    .see_through_flats_open = true,
    .see_through_slopes = false,
    .redraws_pushed = false,
    .second_push_sticks = false,
    .pushes_all_but = std::nullopt,
    .carries_player = true,
    .is_strict = true,
};

std::span<const SosDialect* const> all_sos_dialects() {
    static constexpr const SosDialect* dialects[] = {&cduke_sos, &stock_duke_sos, &eduke32_sos,
                                                     &shadow_warrior_sos};
    return dialects;
}

} // namespace mw
