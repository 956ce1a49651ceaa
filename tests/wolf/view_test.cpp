#include "engine/wolf/projection.hpp"
#include "engine/wolf/rays.hpp"
#include "engine/wolf/view.hpp"

#include "support/wolf_files.hpp"

#include <gtest/gtest.h>

namespace mw::test {
namespace {

constexpr std::uint8_t ceiling = 99;
constexpr int first_door_page = 48;

class WolfView : public testing::Test {
protected:
    IndexedImage shoot(wolf::Camera camera, std::uint32_t clock = 0) {
        raster::Frame frame(320, 200);
        report = draw_view(frame, {wolf::Level(rooms.map, engine), art, ceiling, clock}, camera);
        return frame.image();
    }
    int ahead(wolf::Camera camera, std::uint32_t clock = 0) {
        return shoot(camera, clock).at(160, 100);
    }

    WolfRooms rooms;
    WolfEngine engine = stock_wolf_engine(target_of(Port::wolf3d));
    wolf::Art art{wolf::Vswap(Blob({}, test_vswap()))};
    wolf::ViewReport report;
};

TEST_F(WolfView, AWallHasAPageForEachAxis) {
    rooms.wall(3, 0, 5).wall(0, 3, 5);
    EXPECT_EQ(ahead({{3.5, 3.5}, 90}), 8);
    EXPECT_EQ(ahead({{3.5, 3.5}, 180}), 9);
}

TEST_F(WolfView, AWallIsAsTallAsTheLensMakesIt) {
    const IndexedImage image = shoot({{3.5, 3.5}, 90});
    const Bytes column = to_columns(image);
    const auto rows = std::span(column).subspan(160 * 200, 200);
    EXPECT_NEAR(std::ranges::count(rows, 0), 0.684 * 320 / (2.5 + 0.34), 2);
    EXPECT_EQ(rows.front(), ceiling);
    EXPECT_EQ(rows.back(), wolf_floor_colour);
}

TEST(WolfProjection, RaysGoInTenthsOfADegree) {
    const wolf::Projection projection(320);
    for (const auto& [outward, tenths] :
         {std::pair{0, 0}, {1, 2}, {2, 5}, {3, 7}, {80, 200}, {159, 360}}) {
        EXPECT_DOUBLE_EQ(projection.ray_angle(159 - outward), (tenths + 0.5) / 10);
        EXPECT_DOUBLE_EQ(projection.ray_angle(160 + outward), (0.5 - tenths) / 10);
    }
    EXPECT_EQ(projection.height_at(2), 1024 * 218 / 512);
}

TEST_F(WolfView, TexelsAreDealtOutOverAnEvenHeight) {
    Bytes rows_numbered(wolf::wall_bytes);
    for (std::size_t i = 0; i < rows_numbered.size(); ++i)
        rows_numbered[i] = 100 + i % 64;
    const std::vector<ByteView> walls(first_door_page + 8, rows_numbered);
    art = wolf::Art(wolf::Vswap(Blob({}, art.vswap().with_walls(walls))));
    for (double y = 1.01; y < 5.9; y += 0.013) {
        const IndexedImage image = shoot({{3.5, y}, 90});
        const int half = wolf::Projection(320).height_at(y - 1 + wolf::eye_behind_player) / 8;
        for (int texel = 0; texel < 64; ++texel)
            for (int row = 100 - half + texel * half / 32;
                 row < 100 - half + (texel + 1) * half / 32; ++row)
                ASSERT_TRUE(row < 0 || row >= 200 || image.at(160, row) == 100 + texel)
                    << y << " " << row;
    }
}

TEST_F(WolfView, AWipedDoorIsNotDrawn) {
    rooms.wall(5, 3, 106);
    EXPECT_EQ(ahead({{2.5, 3.5}, 0}), 2 * wolf::exit_switch_wall - 1);
}

TEST_F(WolfView, PicturesReadFromLeftToRightOnEveryFace) {
    const wolf::Level level(rooms.map, engine);
    for (const double angle : {0, 90, 180, 270}) {
        const auto across = [&](double turn) {
            return cast_ray(level, {3.5, 2.5}, wolf::heading(angle + turn)).across;
        };
        EXPECT_LT(across(1), across(-1)) << angle;
    }
}

TEST_F(WolfView, ADoorStandsMidCellBetweenItsJambs) {
    EXPECT_DOUBLE_EQ(cast_ray(wolf::Level(rooms.map, engine), {2.5, 3.5}, {1, 0}).distance, 4);
    const IndexedImage image = shoot({{5.5, 3.5}, 0});
    EXPECT_EQ(image.at(160, 100), first_door_page + 1);
    EXPECT_EQ(image.at(60, 100), first_door_page + 2);
    rooms.wall(6, 3, 92);
    EXPECT_EQ(ahead({{5.5, 3.5}, 0}), first_door_page + 7);
}

TEST_F(WolfView, EachMarkerStepsThroughThreeWallsAtItsOwnPace) {
    for (int code = 100, period = 64; code <= 104; ++code, period /= 2) {
        rooms.wall(3, 0, 5).object(3, 0, code);
        EXPECT_EQ(ahead({{3.5, 3.5}, 90}, period - 1), 8);
        EXPECT_EQ(ahead({{3.5, 3.5}, 90}, period), 10);
        EXPECT_EQ(ahead({{3.5, 3.5}, 90}, 2 * period), 12);
        EXPECT_EQ(ahead({{3.5, 3.5}, 90}, 3 * period), 8);
    }
}

TEST_F(WolfView, AMarkerOnTheFloorDoesNothing) {
    rooms.object(3, 1, 104);
    EXPECT_EQ(ahead({{3.5, 3.5}, 90}, 4), 0);
}

TEST_F(WolfView, FramesPastWall63LoseTheFlagBit) {
    rooms.wall(0, 3, 63).object(0, 3, 104);
    EXPECT_EQ(ahead({{3.5, 3.5}, 180}, 4), 0);
    EXPECT_EQ(ahead({{3.5, 3.5}, 180}, 8), 1);
}

TEST_F(WolfView, AGuardShowsTheSideThatFacesTheCamera) {
    rooms.object(3, 3, 108);
    EXPECT_EQ(ahead({{5.5, 3.5}, 180}), sprite_colour + 1);
    EXPECT_EQ(ahead({{3.5, 1.5}, 270}), sprite_colour + 3);
    EXPECT_EQ(ahead({{1.5, 3.5}, 0}), sprite_colour + 5);
}

TEST_F(WolfView, AShutDoorHidesWhatIsBehindIt) {
    rooms.object(7, 3, 108);
    EXPECT_EQ(ahead({{2.5, 3.5}, 0}), first_door_page + 1);
}

TEST_F(WolfView, EnemiesAreTheFirstToBeDropped) {
    engine.visible_sprites = 1;
    rooms.object(4, 3, 108).object(5, 3, 23);
    EXPECT_EQ(ahead({{2.5, 3.5}, 0}), sprite_colour);
    EXPECT_EQ(report.dropped_sprites, 1);
}

TEST_F(WolfView, AbsentPagesAndOpenBordersAreNoticed) {
    rooms.wall(3, 0, 10).wall(2, 0, 108);
    shoot({{3.5, 3.5}, 90});
    EXPECT_TRUE(report.absent_pages.contains(18));
    EXPECT_EQ(report.leak, (wolf::Cell{2, -1}));
}

} // namespace
} // namespace mw::test
