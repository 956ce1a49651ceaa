#include "engine/doom/sprite_clip.hpp"

#include "support/doom_mods.hpp"
#include "support/expect.hpp"

namespace mw::doom {
namespace {

// A sprite 20 columns wide and 48 high that reaches 4 below its feet, at a scale of 1. From an eye
// at 41 it has rows 97 to 144, and its box ends at 147.
class SpriteClip : public testing::Test {
protected:
    using Rows = std::pair<int, int>;
    static constexpr Rows whole{97, 147};
    static constexpr Rows none{0, 0};

    SpriteClip() {
        picture.height = 48;
        picture.top = 44;
    }

    // Across columns 105 to 114, at twice the sprite's scale. It leaves rows 110 to 139 open.
    DrawSeg window(Heights front, Heights back) const {
        return {&seg,
                {.columns = {105, 115}, .scale = {2, 0}},
                Opening{{105, 115, upper.data(), lower.data()}, front, back, false, nullptr}};
    }

    Rows rows_behind(const DrawSeg& drawn, int x = 110) {
        const std::unique_ptr<Eye> eye = exact_eye(lens, {{}, 41, 0});
        ViewReport report;
        SpriteClipper clipper({frame, level, *eye, 0, report}, {&drawn, 1});
        const Region part = clipper.visible_part(sprite);
        const bool shows = x >= part.x0 && x < part.x1 && part.height(x) > 0;
        return shows ? Rows(part.top[x], part.bottom[x]) : none;
    }

    const FoundMap found = test::found_map(test::map_wad(test::doom_rooms(1)), Port::boom);
    const Art art{found.mod, std::nullopt};
    const Level level{found, art, false};
    const Lens lens{vga_width, vga_height};
    raster::Frame frame{vga_width, vga_height};
    Picture picture;
    PlacedThing thing{.position = {160, 0}, .z = 0};
    VisSprite sprite{.thing = &thing, .view = {&picture}, .scale = 1, .columns = {100, 120}};
    Seg seg{.start = {80, 10}, .end = {80, -10}};
    std::vector<Row> upper = std::vector<Row>(vga_width, 110);
    std::vector<Row> lower = std::vector<Row>(vga_width, 140);
};

TEST_F(SpriteClip, ASolidWallHidesItsOwnColumnsUnlessItIsBehind) {
    DrawSeg wall{&seg, {.columns = {105, 115}, .scale = {2, 0}}};
    EXPECT_EQ(rows_behind(wall, 104), whole);
    EXPECT_EQ(rows_behind(wall, 105), none);
    EXPECT_EQ(rows_behind(wall, 115), whole);
    wall.run.scale = {0.5, 0};
    EXPECT_EQ(rows_behind(wall), whole);
}

TEST_F(SpriteClip, BesideAWallTheThingsSideDecides) {
    const DrawSeg wall{&seg, {.columns = {105, 115}, .scale = {-10, 0.1}}};
    EXPECT_FALSE(is_in_front(sprite, wall));
    thing.position.x = 70;
    EXPECT_TRUE(is_in_front(sprite, wall));
}

TEST_F(SpriteClip, ALedgeHidesOnlyWhatStandsBelowIt) {
    EXPECT_EQ(rows_behind(window({1, 128}, {-8, 128})), Rows(97, 140));
    EXPECT_EQ(rows_behind(window({0, 128}, {-8, 128})), whole);
}

TEST_F(SpriteClip, ALintelHidesOnlyWhatReachesAboveIt) {
    EXPECT_EQ(rows_behind(window({0, 43}, {0, 128})), Rows(110, 147));
    EXPECT_EQ(rows_behind(window({0, 44}, {0, 128})), whole);
}

TEST_F(SpriteClip, AStepHidesOnlyFromAnEyeThatCannotSeeItsPlane) {
    EXPECT_EQ(rows_behind(window({0, 128}, {41, 100})), whole);
    EXPECT_EQ(rows_behind(window({0, 128}, {42, 100})), Rows(97, 140));
    EXPECT_EQ(rows_behind(window({0, 128}, {0, 40})), Rows(110, 147));
}

TEST_F(SpriteClip, AMiddleTextureOrAShutDoorSparesNothing) {
    DrawSeg drawn = window({0, 128}, {0, 128});
    drawn.opening->middle = &picture;
    EXPECT_EQ(rows_behind(drawn), Rows(110, 140));
    drawn = window({0, 128}, {-64, -8});
    drawn.opening->is_shut = true;
    EXPECT_EQ(rows_behind(drawn), Rows(110, 140));
}

TEST_F(SpriteClip, AColumnWithNoRowsLeftHidesAll) {
    upper[110] = lower[110];
    EXPECT_EQ(rows_behind(window({0, 128}, {0, 128}), 110), none);
    EXPECT_EQ(rows_behind(window({0, 128}, {0, 128}), 111), whole);
}

} // namespace
} // namespace mw::doom
