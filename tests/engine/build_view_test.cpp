#include "buildeng/map_file.hpp"
#include "engine/buildeng/view.hpp"
#include "game/buildeng/open_mods.hpp"

#include "support/archives.hpp"
#include "support/art.hpp"
#include "support/build_maps.hpp"
#include "support/palette_files.hpp"
#include "support/paths.hpp"

#include <hwy/targets.h>

#include <numeric>

namespace mw::test {
namespace {

using namespace build;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;

constexpr int plain_tiles = 200;

// Tile n is one texel of colour n and no shade changes a colour, so a pixel names what it shows.
LoadOrder plain_game(Contents more = {}) {
    Remap same;
    std::iota(same.begin(), same.end(), 0);
    const PaletteFile colours{{}, {same, same}, std::vector(256, same)};
    std::vector<std::string> tiles(plain_tiles);
    for (int tile = 0; tile < plain_tiles; ++tile)
        tiles[tile] = static_cast<char>(tile);
    more.emplace_back("PALETTE.DAT", text_of(write_palette_file(colours)));
    more.emplace_back("TILES000.ART", art_of(0, tiles));
    return LoadOrder().with(archive_of(more));
}

struct Shot {
    IndexedImage image;
    ViewReport report;

    bool shows(int tile) const { return std::ranges::count(image.pixels, tile) > 0; }
};

Shot shoot(const Assets& assets, const Map& map, Camera camera, int width = 160, int height = 120,
           std::uint32_t clock = 0) {
    Findings findings;
    const Level level(map, assets, "TEST.MAP", findings);
    raster::Frame frame(width, height);
    ViewReport report = draw_view(
        frame, {level, Shading(assets), Lens(level.view(), width, height), clock}, camera);
    return {frame.image(), std::move(report)};
}

Shot shoot(const Map& map, Port port, Camera camera, Contents files = {}) {
    return shoot(Mod({.base = plain_game(std::move(files))}, target_of(port)).assets(), map,
                 camera);
}

const Camera facing_east{{2048, 2048}};

Sprite& add_big_sprite(Map& map, int tile, Point at, int lotag = 0) {
    Sprite& sprite = add_sprite(map, tile, at, lotag);
    sprite.z = 0;
    sprite.xrepeat = sprite.yrepeat = 255;
    return sprite;
}

TEST(BuildView, NamesTheWallThatLeadsNowhere) {
    Map map = row_of_rooms(3);
    map.walls[1].nextsector = 0;
    const Shot shot = shoot(map, Port::build, facing_east);
    EXPECT_THAT(shot.report.unpainted, ElementsAre(Key(MapElement{MapElement::wall, 1})));
    EXPECT_EQ(shot.report.unpainted.begin()->second,
              std::ranges::count(shot.image.pixels, raster::unpainted));
}

TEST(BuildView, LeavesAMissingTileUnpaintedAndNamesItsUser) {
    Map map = row_of_rooms(1);
    map.sectors[0].floor.picnum = 3000;
    const ViewReport report = shoot(map, Port::build, facing_east).report;
    EXPECT_THAT(report.missing_tiles,
                ElementsAre(std::pair(3000, MapElement{MapElement::floor, 0})));
    EXPECT_THAT(report.unpainted, ElementsAre(Key(MapElement{MapElement::floor, 0})));
}

TEST(BuildView, AWallWithNoRepeatShowsOneColumnOfItsTile) {
    Map map = row_of_rooms(1);
    map.walls[1] = {
        .start = map.walls[1].start, .point2 = 2, .picnum = 300, .xrepeat = 0, .xpanning = 1};
    const Shot shot = shoot(map, Port::build, {{2048, 2048}, 0, 77},
                            {{"TILES001.ART", art_of(300, {"\xD1\xD2\xD3"})}});
    EXPECT_TRUE(shot.shows(0xD2));
    EXPECT_FALSE(shot.shows(0xD1));
}

TEST(BuildView, TheClockAnimatesTiles) {
    Map map = row_of_rooms(1);
    map.walls[1].picnum = 300;
    const TileAttributes two_frames{.frames = 1, .mode = AnimationMode::forward, .speed = 3};
    const Assets assets(
        Mod({.base = plain_game({{"TILES001.ART", art_of(300, {"\xD1", "\xD2"}, two_frames)}})},
            target_of(Port::build)));
    EXPECT_TRUE(shoot(assets, map, facing_east, 32, 24, 7).shows(0xD1));
    EXPECT_TRUE(shoot(assets, map, facing_east, 32, 24, 8).shows(0xD2));
}

TEST(BuildView, AMirrorShowsWhatIsBehindTheEyeOnTheSameSide) {
    Map map = row_of_rooms(2);
    map.walls[1].cstat = Wall::one_way;
    map.walls[1].overpicnum = duke::tile::mirror;
    map.walls[3].picnum = 150;
    map.walls[5].picnum = 151;
    add_big_sprite(map, 152, {3000, 1000}).xrepeat = 255;
    const Shot shot = shoot(map, Port::eduke32, {{3500, 2048}});
    EXPECT_TRUE(shot.shows(150));
    EXPECT_FALSE(shot.shows(151)) << "the room behind the mirror";
    EXPECT_THAT(shot.report.unpainted, IsEmpty());
    const auto sprite = std::ranges::find(shot.image.pixels, 152);
    ASSERT_NE(sprite, shot.image.pixels.end());
    EXPECT_LT((sprite - shot.image.pixels.begin()) % shot.image.width, shot.image.width / 2);
}

TEST(BuildView, TrorShowsTheLevelBeyondFromBothSides) {
    Map map = map_with_bunch();
    map.walls[1].picnum = 150;
    map.walls[5].picnum = 151;
    map.sectors[0].floor.picnum = map.sectors[1].ceiling.picnum = 152;
    for (const Camera& camera :
         {facing_east, Camera{{2048, 2048}, room_floor + 8192, 0, level_horiz, 1}}) {
        const Shot shot = shoot(map, Port::eduke32, camera);
        EXPECT_TRUE(shot.shows(150) && shot.shows(151));
        EXPECT_FALSE(shot.shows(152));
        EXPECT_THAT(shot.report.unpainted, IsEmpty());
    }
}

// The set of map_with_sos_set(), built for one port, with the lower level's far wall in tile 150.
Map sos_set_for(Port port) {
    Map map = map_with_sos_set();
    map.walls[map.sectors[2].wallptr + 1].picnum = 150;
    const SosDialect& dialect = *sos_dialect(target_of(port));
    map.sectors[1].floor.picnum = map.sectors[3].ceiling.picnum = dialect.opening_tile;
    if (port == Port::jfduke)
        add_effector(map, 44, {2048, 2048}, sos_tag);
    if (port == Port::sw) {
        const std::map<int, int> markers{{40, 121}, {41, 120}, {42, 111}, {43, 110}, {7, 0}};
        for (Sprite& sprite : map.sprites) {
            sprite.picnum = dialect.marker_tile;
            sprite.hitag = markers.at(std::exchange(sprite.lotag, sos_tag));
        }
    }
    if (port == Port::eduke32)
        map.sprites[1].z = map.sectors[2].ceiling.z;
    return map;
}

const Camera beside_the_opening{{2048, 4096}, 0, 0, 60};

TEST(BuildView, SectorOverSectorIsDrawnThroughInEveryDialect) {
    for (const Port port : {Port::cduke, Port::jfduke, Port::eduke32, Port::sw}) {
        const Shot shot = shoot(sos_set_for(port), port, beside_the_opening);
        EXPECT_TRUE(shot.shows(150)) << target_of(port).name;
        EXPECT_THAT(shot.report.unpainted, IsEmpty()) << target_of(port).name;
    }
}

TEST(BuildView, AnInactiveViewerLeavesItsOpeningUnpainted) {
    Map map = sos_set_for(Port::cduke);
    map.sprites[2].ang = 1536;
    EXPECT_THAT(shoot(map, Port::cduke, beside_the_opening).report.unpainted,
                ElementsAre(Key(MapElement{MapElement::floor, 1})));
}

TEST(BuildView, DukeHidesWhatItsEditorShows) {
    Map map = row_of_rooms(1);
    add_big_sprite(map, duke::tile::activator, {2400, 1900});
    add_big_sprite(map, 51, {2100, 2048}, 3);      // For a harder skill.
    add_big_sprite(map, 52, {2090, 2020}).pal = 1; // For multiplayer.
    add_big_sprite(map, 53, {2090, 2070}, 2);
    const Shot game = shoot(map, Port::eduke32, facing_east);
    EXPECT_FALSE(game.shows(duke::tile::activator) || game.shows(51) || game.shows(52));
    EXPECT_TRUE(game.shows(53));
    map.sprites.resize(1);
    EXPECT_TRUE(shoot(map, Port::build, facing_east).shows(duke::tile::activator));
}

TEST(BuildView, ActorsShowTheirFirstActionTurnedToTheEye) {
    const Contents script{{"GAME.CON", "action STAND 10 1 5\nuseractor 1 150 100 STAND enda\n"}};
    Map map = row_of_rooms(1);
    for (const auto& [ang, tile] : {std::pair(1024, 160), {512, 162}, {1536, 162}, {0, 164}}) {
        map.sprites.clear();
        add_big_sprite(map, 150, {2500, 2048}).ang = ang;
        EXPECT_TRUE(shoot(map, Port::eduke32, facing_east, script).shows(tile)) << ang;
    }
}

class Scenes : public testing::Test {
protected:
    static Map scene(const Path& path) { return read_map(read_file(path)); }
    static Camera start_of(const Map& map) {
        return {map.start.position, map.start.z, map.start.ang};
    }

    Path folder = source_path("tests/data/scenes");
    Findings findings;
    Assets assets{
        *open_game({.base = {folder / "scenes.grp"}, .def = (folder / "scenes.def").string()})};
};

TEST_F(Scenes, EveryInstructionSetGivesTheSamePixels) {
    std::map<Path, IndexedImage> first_seen;
    const std::vector<std::int64_t> instruction_sets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t instructions : instruction_sets) {
        hwy::SetSupportedTargetsForTest(instructions);
        for (const auto& item : std::filesystem::directory_iterator(folder)) {
            if (item.path().extension() != ".map")
                continue;
            const Map map = scene(item.path());
            const IndexedImage image = shoot(assets, map, start_of(map), 411, 303).image;
            EXPECT_TRUE(first_seen.try_emplace(item.path(), image).first->second == image)
                << item.path() << " on " << hwy::TargetName(instructions);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_EQ(first_seen.size(), 45U);
}

TEST_F(Scenes, OverlappingRoomsAreReportedAndAHealedLinkIsNot) {
    const Map leak = scene(folder / "overlap-leak.map");
    EXPECT_THAT(shoot(assets, leak, start_of(leak)).report.overlaps, ElementsAre(std::pair(2, 1)));
    const Map healed = scene(folder / "wrong-link.map");
    EXPECT_THAT(shoot(assets, healed, start_of(healed)).report.overlaps, IsEmpty());
}

} // namespace
} // namespace mw::test
