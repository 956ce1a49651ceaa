#include "engine/doom/view.hpp"

#include "support/doom_mods.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

using doom::Part;

struct DoomShot {
    IndexedImage image;
    doom::ViewReport report;

    // What the middle column shows at a height, on a wall `depth` ahead of an eye at 41.
    int at_height(double z, double depth) const {
        return image.at(160, static_cast<int>(100 - 160 * (z - 41) / depth));
    }
    std::ptrdiff_t count(int index) const { return std::ranges::count(image.pixels, index); }
};

struct DoomShooting {
    Port port = Port::boom;
    int width = 320;
    int height = 200;
    int tic = 0;
    doom::Camera camera{{48, 64}, 41, 0}; // 80 from line 0, so that a texel there is two rows.
};

DoomShot shoot_doom(const WadBuilder& wad, const DoomShooting& how = {}) {
    const doom::FoundMap found = found_map(wad, how.port);
    const doom::Art art(found.mod, std::nullopt);
    raster::Frame frame(how.width, how.height);
    doom::ViewReport report = draw_view(frame, doom::Level(found, art, true),
                                        {how.width, how.height}, how.camera, how.tic);
    return {frame.image(), std::move(report)};
}

DoomShot shoot_doom(const doom::Map& map, const DoomShooting& how = {}) {
    return shoot_doom(map_wad(map), how);
}

TEST(DoomView, CountsWithoutPixelsWhatItCountsWithThem) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights = {16, 112};
    panel_of(map, 0, Part::middle).texture = "BARS";
    map.things.push_back({.position = {320, 64}, .type = 2035});
    const doom::FoundMap found = found_map(map_wad(map), Port::vanilla);
    const doom::Art art(found.mod, std::nullopt);
    const doom::Level level(found, art, true);
    raster::Frame frame(320, 200);
    const doom::Camera camera{{112, 64}, 41, 0}; // The bars fill the view.
    const auto counts = [](const doom::ViewReport& report) {
        const auto& [visplanes, drawsegs, sprites, openings, solidsegs] = report.used;
        return std::array{visplanes, drawsegs, sprites, openings, solidsegs};
    };
    const doom::ViewReport counted = count_view(frame, level, {320, 200}, camera);
    EXPECT_EQ(counts(counted), counts(draw_view(frame, level, {320, 200}, camera, 0)));
    EXPECT_EQ(counted.used.sprites, 1);
    EXPECT_GE(counted.used.openings, 3 * 320);
}

TEST(DoomView, KnowsWhatEachPixelShows) {
    doom::Map map = doom_rooms(2);
    map.things.push_back({.position = {200, 64}, .type = 2035});
    const doom::FoundMap found = found_map(map_wad(map), Port::boom);
    const doom::Art art(found.mod, std::nullopt);
    raster::Frame frame(320, 200);
    raster::Owners owners(320, 200);
    frame.report_to(&owners);
    draw_view(frame, doom::Level(found, art, true), {320, 200}, {{8, 64}, 41, 0}, 0);

    std::map<raster::Owner::Kind, std::vector<int>> indexes;
    std::map<raster::Owner::Kind, int> pixels;
    for (const raster::Share& share : owners.shares()) {
        indexes[share.owner.kind].push_back(share.owner.index);
        pixels[share.owner.kind] += share.pixels;
    }
    const IndexedImage image = frame.image();
    EXPECT_EQ(pixels[raster::Owner::thing], std::ranges::count(image.pixels, shade::barrel));
    EXPECT_EQ(pixels[raster::Owner::middle], std::ranges::count(image.pixels, shade::wall));
    EXPECT_EQ(indexes[raster::Owner::thing], std::vector<int>{1});
    EXPECT_EQ(indexes[raster::Owner::floor], (std::vector<int>{0, 1})); // Though they look alike.
}

TEST(DoomView, PegsEachPartAsItsFlagsSay) {
    doom::Map map = doom_rooms(2);
    map.sectors[0].heights = {0, 100};
    map.sectors[1].heights = {30, 60};
    panel_of(map, 0, Part::upper).texture = panel_of(map, 0, Part::lower).texture = "RULER";
    const auto rows_shown = [&] {
        const DoomShot shot = shoot_doom(map);
        return std::pair(shot.at_height(70.5, 80), shot.at_height(19.5, 80));
    };
    EXPECT_EQ(rows_shown(), std::pair(117, 10));
    map.lines[0].flags |= doom::Linedef::upper_unpegged | doom::Linedef::lower_unpegged;
    EXPECT_EQ(rows_shown(), std::pair(29, 80));
    panel_of(map, 0, Part::middle).offset.y = 5;
    EXPECT_EQ(rows_shown(), std::pair(34, 85));
}

TEST(DoomView, AMaskedMiddleShowsWhatIsBehindItsHolesAndHidesTheRest) {
    doom::Map map = doom_rooms(2);
    panel_of(map, 0, Part::middle).texture = "BARS";
    map.things.push_back({.position = {200, 64}, .type = 2035});
    const DoomShot behind = shoot_doom(map);
    EXPECT_EQ(behind.at_height(70, 80), shade::wall);
    EXPECT_EQ(behind.at_height(40, 80), shade::bars);
    EXPECT_EQ(behind.count(shade::barrel), 0);
    map.things.back().position.x = 110;
    EXPECT_EQ(shoot_doom(map).at_height(40, 80), shade::barrel);
    map.things.back().skills = doom::Thing::easy;
    EXPECT_EQ(shoot_doom(map).count(shade::barrel), 0);
}

TEST(DoomView, AMaskedMiddleGoesBetweenTheSpritesOnItsTwoSides) {
    doom::Map map = doom_rooms(2);
    panel_of(map, 0, Part::middle).texture = "BARS";
    map.things.push_back({.position = {112, 94}, .type = 2035});
    const std::ptrdiff_t near_barrel = shoot_doom(map).count(shade::barrel);
    EXPECT_GT(near_barrel, 0);
    map.things.push_back({.position = {140, 80}, .type = 2035});
    EXPECT_EQ(shoot_doom(map).count(shade::barrel), near_barrel);
}

TEST(DoomView, AMissingStepIsFloodedFromAboveAndSmearsFromBelow) {
    doom::Map map = doom_rooms(2);
    map.sectors[1].floor_flat = "NUKAGE1";
    panel_of(map, 0, Part::lower).texture = "-";
    map.sectors[1].heights.floor = 24;
    const DoomShot low = shoot_doom(map);
    EXPECT_EQ(low.at_height(12, 80), shade::water1);
    EXPECT_TRUE(low.report.unpainted.empty());
    map.sectors[1].heights.floor = 64;
    const DoomShot high = shoot_doom(map);
    EXPECT_EQ(high.at_height(12, 80), raster::unpainted);
    EXPECT_EQ(high.report.unpainted.at({doom::MapElement::line, 0}), high.count(raster::unpainted));
}

TEST(DoomView, APixelBehindTwoMissingStepsIsBlamedOnce) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights = {64, 128};
    map.sectors[2].heights = {-200, -100};
    panel_of(map, 0, Part::lower).texture = panel_of(map, 1, Part::upper).texture = "-";
    const DoomShot shot = shoot_doom(map);
    int blamed = 0;
    for (const auto& [culprit, pixels] : shot.report.unpainted)
        blamed += pixels;
    EXPECT_GT(blamed, 0);
    EXPECT_EQ(blamed, shot.count(raster::unpainted));
}

TEST(DoomView, AnEyeUnderTheFloorBlamesItsSector) {
    const DoomShot shot = shoot_doom(doom_rooms(1), {.camera = {{48, 64}, -10, 0}});
    EXPECT_EQ(shot.report.unpainted.at({doom::MapElement::sector, 0}),
              shot.count(raster::unpainted));
}

TEST(DoomView, SkyComesDownToTheFarCeilingAndCanBeTransferred) {
    doom::Map map = doom_rooms(2);
    map.sectors[0].ceiling_flat = map.sectors[1].ceiling_flat = "F_SKY1";
    map.sectors[1].heights.ceiling = 64;
    EXPECT_EQ(shoot_doom(map).at_height(80, 80), shade::sky);
    map.lines[2].special = {272};
    panel_of(map, 2, Part::upper).texture = "STEP";
    EXPECT_EQ(shoot_doom(map).at_height(80, 80), shade::step);
    EXPECT_EQ(shoot_doom(map, {Port::vanilla}).at_height(80, 80), shade::sky);
}

TEST(DoomView, TheTicAnimatesFlats) {
    doom::Map map = doom_rooms(1);
    map.sectors[0].floor_flat = "NUKAGE1";
    EXPECT_EQ(shoot_doom(map, {.tic = 7}).image.at(160, 199), shade::water1);
    EXPECT_EQ(shoot_doom(map, {.tic = 8}).image.at(160, 199), shade::water2);
}

TEST(DoomView, OnlyVanillaShowsTuttiFruttiAndMedusa) {
    doom::Map map = doom_rooms(2);
    panel_of(map, 1, Part::middle).texture = "SHORT";
    EXPECT_LT(shoot_doom(map, {Port::vanilla}).count(shade::wall),
              shoot_doom(map).count(shade::wall));
    panel_of(map, 1, Part::middle).texture = "WALL";
    panel_of(map, 0, Part::middle).texture = "TWICE";
    EXPECT_LT(shoot_doom(map, {Port::vanilla}).count(shade::wall),
              shoot_doom(map).count(shade::wall) / 2);
}

TEST(DoomView, LargerFramesAreTallerByAFifthAndWiderOnesSeeMore) {
    doom::Map map = doom_rooms(1);
    map.things.push_back({.position = {112, 64}, .type = 2035});
    // The barrel is 32 by 48 and 64 ahead, so that a unit is 5 columns and 6 rows.
    const DoomShooting standard{.width = 640, .height = 480, .camera = {{48, 64}, 24, 0}};
    EXPECT_EQ(shoot_doom(map, standard).count(shade::barrel), 32 * 5 * 48 * 6);
    DoomShooting wide = standard;
    wide.width = 1000;
    EXPECT_EQ(shoot_doom(map, wide).count(shade::barrel), 32 * 5 * 48 * 6);
}

TEST(DoomView, FormatAndNodesChangeNoPixel) {
    doom::Map map = doom_rooms(3);
    map.sectors[1].heights = {16, 96};
    panel_of(map, 0, Part::lower).texture = "RULER";
    const DoomShooting how{.port = Port::zdoom, .camera = {{20, 30}, 41, 17}};
    const IndexedImage expected = shoot_doom(map, how).image;
    for (const auto format :
         {doom::MapFormat::doom, doom::MapFormat::hexen, doom::MapFormat::udmf}) {
        map.format = format;
        EXPECT_TRUE(shoot_doom(map_wad(map, false), how).image == expected);
    }
}

TEST(DoomView, CountsVisplanesAsVanillaDoes) {
    // Each strip of alternating light takes a plane for its floor and one for its ceiling.
    doom::Map map = doom_rooms(4);
    map.sectors[1].light = map.sectors[3].light = 128;
    EXPECT_EQ(
        shoot_doom(map, {.port = Port::vanilla, .camera = {{8, 64}, 64, 0}}).report.used.visplanes,
        8);
}

RC_GTEST_PROP(DoomView, ASoundMapLeavesNoPixelUnpainted, ()) {
    doom::Map map = doom_rooms(3);
    for (doom::Sector& sector : map.sectors)
        sector.heights = {any_between(-40, 40), any_between(42, 200)};
    const DoomShooting how{.width = any_between(1, 90),
                           .height = any_between(1, 60),
                           .camera = {{double(any_between(1, 383)), double(any_between(1, 127))},
                                      41,
                                      5.0 * any_between(0, 71)}};
    RC_ASSERT(shoot_doom(map, how).count(raster::unpainted) == 0);
}

} // namespace
} // namespace mw::test
