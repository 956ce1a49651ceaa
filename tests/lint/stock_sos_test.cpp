#include "build_faults.hpp"

// Sector over sector as DOS Duke3D and JFDuke3D draw it.
namespace mw::test {
namespace {

using build::Map;

constexpr int upper_hall_pusher = 2;
constexpr int upper_opening_pusher = 3;
constexpr int lower_hall_viewer = 4;
constexpr int lower_opening_viewer = 5;

// Rooms of 2048 by 4096 in a row along +x, each with one viewer. 'O' in `plan` is an
// opening, 'A' one with the anchor, '.' a plain room and ' ' void.
void add_level(Map& map, bool is_upper, std::string_view plan, int viewer) {
    const int z = is_upper ? 0 : room_floor - room_ceiling;
    for (int place = 0; place < std::ssize(plan); ++place) {
        if (plan[place] == ' ')
            continue;
        const int x = place * 2048;
        const int y = is_upper ? 0 : sos_shift;
        const int sector =
            add_sector(map, box(x, y, x + 2048, y + 4096), {}, room_ceiling + z, room_floor + z);
        add_effector(map, viewer, {x + 512, y + 512}, sos_tag);
        if (plan[place] != '.')
            map.sectors[sector]
                .surface(is_upper ? build::Side::floor : build::Side::ceiling)
                .picnum = duke::tile::stock_opening;
        if (plan[place] == 'A') {
            add_effector(map, is_upper ? 40 : 41, {x + 1024, y + 1024}, sos_tag);
            add_effector(map, duke::se::teleporter, {x + 1024, y + 2048}, 70);
        }
    }
}

Map stacked_rows(std::string_view upper, std::string_view lower) {
    Map map;
    add_level(map, true, upper, 44);
    add_level(map, false, lower, 43);
    join_sectors(map);
    map.start.position = {1024, 1024};
    return map;
}

TEST(StockSos, PushingIsOptionalButMustNotStopShortOfTheOpening) {
    Map map = map_with_stock_sos_set();
    EXPECT_EQ(faults(map), "");
    map.sprites[lower_opening_viewer].lotag = 45;
    EXPECT_EQ(faults(map), "warning sos-pushing-mixed");
    map.sprites[lower_hall_viewer].lotag = 45;
    EXPECT_EQ(faults(map), "") << "nothing below is pushed";
    map.sprites[lower_opening_viewer].lotag = 43;
    EXPECT_EQ(faults(map), "") << "only the opening is";
    map.sprites[upper_opening_pusher].lotag = 44;
    EXPECT_EQ(faults(map), "warning sos-pushing-mixed");
    map.sprites[upper_hall_pusher].lotag = 44;
    EXPECT_EQ(faults(map), "");
}

TEST(StockSos, ASecondPusherWrecksItsSector) {
    for (const auto& [lotag, x] : {std::pair(42, 512), {43, sos_shift + 512}, {44, 512}}) {
        Map map = map_with_stock_sos_set();
        add_effector(map, lotag, {x, 512}, sos_tag);
        EXPECT_EQ(faults(map), lotag == 44 ? "" : "warning sos-pushed-twice") << lotag;
    }
}

TEST(StockSos, EverySectorWithAViewOfTheOpeningNeedsAViewer) {
    Map map = stacked_rows("...A", "...A");
    EXPECT_EQ(faults(map), "");
    map.sprites[0].lotag = 42;
    EXPECT_THAT(faults(map), testing::HasSubstr("warning sos-viewer-inactive"));
    map.sprites.erase(map.sprites.begin());
    EXPECT_EQ(faults(map), "warning sos-viewer-missing");
    map.sectors[1].ceiling.z = 1024; // Too low for the line from the eye to pass under.
    EXPECT_EQ(faults(map), "");
}

TEST(StockSos, GlassStartsNoView) {
    Map map = stacked_rows("O.A", "O.A");
    EXPECT_EQ(faults(map), "");
    map.sectors[0].floor = {.z = room_floor, .stat = build::Surface::translucent};
    EXPECT_THAT(faults(map), testing::HasSubstr("warning sos-glass-starts-no-view"));
}

TEST(StockSos, FromVoidOnlyWhatLiesBeforeTheAnchorSmears) {
    EXPECT_EQ(faults(stacked_rows(".A.", " A")), "");
    EXPECT_EQ(faults(stacked_rows(".AO", " AO")), "");
    EXPECT_EQ(faults(stacked_rows(".OA", " OA")), "warning sos-viewer-over-void");
}

TEST(StockSos, AnUnrelatedRoomUnderTheEyeHidesThePit) {
    Map map = stacked_rows(".A", " A");
    add_sector(map, box(0, sos_shift, 1984, sos_shift + 4096));
    EXPECT_EQ(faults(map), "warning sos-viewer-over-void");
}

TEST(StockSos, ASetMayBeOpenFromOneLevelOnly) {
    Map map = map_with_stock_sos_set();
    map.sectors[3].ceiling.picnum = 0;
    EXPECT_EQ(faults(map), "");
    map.sectors[1].floor.picnum = 0;
    EXPECT_EQ(faults(map), "warning sos-opening-missing");
}

TEST(StockSos, PushedLevelsMayLeaveAGapButNotChangePlaces) {
    const auto lowered_by = [](int z) {
        Map map = map_with_stock_sos_set();
        for (const int sector : {2, 3})
            for (const build::Side side : build::both_sides)
                map.sectors[sector].surface(side).z += z;
        return faults(map);
    };
    EXPECT_EQ(lowered_by(2048), "");
    EXPECT_EQ(lowered_by(-98304), "warning sos-heights-differ");
}

} // namespace
} // namespace mw::test
