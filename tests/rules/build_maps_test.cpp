#include "snapshot.hpp"

#include "buildeng/map_file.hpp"
#include "support/art.hpp"
#include "support/build_maps.hpp"

namespace mw::test {
namespace {

RuleCase stored_map(std::string_view name, std::string_view target = "jfduke") {
    return {fmt::format("mapcheck {}.map --target {}", name, target),
            {data_file(fmt::format("maps/{}.map", name))}};
}

RuleCase build_map(const build::Map& map, std::string_view target = "jfduke") {
    return {fmt::format("mapcheck A.MAP --target {}", target), {{"A.MAP", build::write_map(map)}}};
}

// One room, once `change` has been at it.
template <typename Change>
build::Map room_where(Change change) {
    build::Map map = row_of_rooms(1);
    change(map);
    return map;
}

// Their lotags count up from `lotag`, or are all 0.
build::Map room_with(int tile, int count = 1, int lotag = 0, int hitag = 0) {
    build::Map map = row_of_rooms(1);
    for (int i = 0; i < count; ++i)
        add_sprite(map, tile, {1024, 1024}, lotag == 0 ? 0 : lotag + i, hitag);
    return map;
}

TEST_F(Rules, build_loading) {
    fires("map-version-refused", stored_map("version-8-on-dos", "dos"));
    fires("map-too-large", build_map(row_of_rooms(1025), "dos"));
    fires("map-too-large", build_map(room_with(900, 16385)));
    fires("start-outside-map", stored_map("start-in-void"));
    fires("start-sector-stale", stored_map("start-sector-stale"));
    fires("sector-without-walls", stored_map("zero-wall-sector"));
    fires("sector-without-walls", stored_map("zero-wall-sector-searched-at-load"));
}

TEST_F(Rules, build_sectors) {
    fires("wall-list-out-of-range", stored_map("wild-wallptr"));
    build::Map swapped = row_of_rooms(1);
    add_sector(swapped, box(8192, 0, 12288, 4096));
    std::swap(swapped.sectors[0], swapped.sectors[1]);
    fires("wall-list-out-of-order", build_map(swapped));
    fires("point2-out-of-range", stored_map("wild-point2"));
    fires("wall-loop-open", stored_map("point2-in-another-sector"));
    fires("wall-loop-open", stored_map("point2-skips-a-wall"));
    fires("sector-without-area", build_map(room_where([](auto& map) {
              add_sector(map, {{8192, 0}, {9000, 0}});
          })));
    fires("wall-without-length", stored_map("zero-length-wall-harmless"));
    fires("wall-without-length", stored_map("zero-length-wall-under-slope"));
    fires("slope-half-set",
          build_map(room_where([](auto& map) { map.sectors[0].floor.heinum = 512; })));
    fires("ceiling-below-floor",
          build_map(room_where([](auto& map) { map.sectors[0].ceiling.z = room_floor + 1024; })));
    fires("wall-loop-reversed", stored_map("reversed-outer-loop"));
    fires("wall-loop-reversed", stored_map("reversed-hole"));
    fires("walls-cross", stored_map("self-crossing-loop"));
    fires("overlap-visible", stored_map("overlap-visible-from-one-spot"));

    build::Map stacked;
    for (int i = 0; i < 150; ++i) { // Each half overlaps 149 others, in 22,350 pairs.
        add_sector(stacked, box(0, i, 4096, i + 4096));
        add_sector(stacked, box(4096, i, 8192, i + 4096));
    }
    join_sectors(stacked);
    fires("check-cut-short", build_map(stacked));
}

TEST_F(Rules, build_red_walls) {
    fires("nextsector-out-of-range", stored_map("wild-nextsector"));
    fires("nextsector-is-own", stored_map("nextsector-is-own-sector"));
    fires("portal-not-covered", stored_map("red-pair-ends-differ"));
    fires("portal-not-covered", stored_map("window-guest-wider"));
    fires("nextwall-window", stored_map("window-working"));
    fires("window-disturbed", stored_map("window-on-rotating-sector"));
    fires("nextwall-stale", stored_map("stale-nextwall-harmless"));
    fires("bottom-swap-misled", stored_map("stale-nextwall-on-bottom-swap"));
    fires("bottom-swap-misled", stored_map("wild-nextwall"));
}

TEST_F(Rules, build_sprites_and_tiles) {
    build::Map wild = room_with(20000);
    wild.sprites[0].sectnum = -1;
    fires("sprite-index-out-of-range", build_map(wild));
    fires("sprite-outside-map", stored_map("sprite-in-no-sector"));
    build::Map two_rooms = row_of_rooms(2);
    add_sprite(two_rooms, 900, {6000, 2048}).sectnum = 0;
    fires("sprite-in-other-sector", build_map(two_rooms));
    fires("sprite-off-grid", build_map(room_where([](auto& map) {
              add_sprite(map, 900, {600000, 0});
          })));

    build::Map map = row_of_rooms(1);
    map.sectors[0].floor.picnum = 7000;
    map.sectors[0].ceiling.picnum = 7001;
    map.walls[0].picnum = map.walls[1].picnum = 900;
    fires("tile-out-of-range tile-missing",
          {"mapcheck A.MAP --target dos --base game",
           {{"A.MAP", build::write_map(map)}, {"game/TILES000.ART", art_of(0, {"a"})}}});
}

TEST_F(Rules, build_tror) {
    fires("tror-side-missing", stored_map("tror-bunch-has-one-side", "eduke32"));
    fires("tror-areas-differ", stored_map("tror-areas-differ", "eduke32"));
    fires("tror-heights-differ", stored_map("tror-heights-differ", "eduke32"));
    fires("tror-link-broken", stored_map("tror-links-crossed", "eduke32"));
    fires("tror-link-broken", stored_map("tror-wild-link", "eduke32"));
}

TEST_F(Rules, build_sector_over_sector) {
    fires("sos-anchor-missing", stored_map("sos-cduke-missing-lower-anchor", "cduke"));
    fires("sos-anchor-missing", stored_map("sos-cduke-viewer-tag-matches-no-set", "cduke"));
    fires("sos-anchor-repeated", stored_map("sos-cduke-duplicate-lower-anchor", "cduke"));
    fires("sos-anchor-repeated", stored_map("sos-sw-duplicate-120", "sw"));
    fires("sos-anchors-level", build_map(map_with_sos_set(), "eduke32"));
    fires("sos-opening-missing", stored_map("sos-jfduke-tile-562"));
    fires("sos-openings-differ", stored_map("sos-cduke-openings-differ-in-shape", "cduke"));
    fires("sos-heights-differ", stored_map("sos-cduke-height-mismatch", "cduke"));
    fires("sos-viewer-missing", stored_map("sos-cduke-viewer-missing", "cduke"));
    fires("sos-viewer-inactive", stored_map("sos-cduke-viewer-angle-not-512", "cduke"));
    fires("sos-viewer-inactive", stored_map("sos-jfduke-only-se42-above"));
    fires("sos-viewer-over-void", stored_map("sos-cduke-viewer-over-void", "cduke"));
    build::Map mixed = map_with_stock_sos_set();
    mixed.sprites[5].lotag = 45;
    fires("sos-pushing-mixed", build_map(mixed));
    build::Map doubled = map_with_stock_sos_set();
    add_effector(doubled, 43, {sos_shift + 512, 512}, sos_tag);
    fires("sos-pushed-twice", build_map(doubled));
    build::Map glazed = map_with_stock_sos_set();
    glazed.sectors[0].floor.stat = build::Surface::translucent;
    fires("sos-glass-starts-no-view", build_map(glazed));
    build::Map without_teleporters = map_with_sos_set();
    without_teleporters.sprites.resize(6);
    fires("sos-levels-unlinked", build_map(without_teleporters, "cduke"));
    fires("see-through-slope", stored_map("sos-cduke-masked-slope", "cduke"));
    fires("see-through-without-set", stored_map("sos-cduke-tile-562-with-no-set", "cduke"));
}

TEST_F(Rules, duke_limits) {
    fires("too-many-cyclers", build_map(room_with(duke::tile::cycler, 257)));
    constexpr int switch_that_is_on = 133;
    fires("too-many-switches-on", build_map(room_with(switch_that_is_on, 65, 1)));

    build::Map mirrors = row_of_rooms(66);
    for (int room = 0; room < 65; ++room) {
        mirrors.walls[4 * room + 1].overpicnum = duke::tile::mirror;
        mirrors.walls[4 * room + 1].cstat = build::Wall::one_way;
    }
    fires("too-many-mirrors", build_map(mirrors));

    constexpr int screen = 263;
    build::Map screens = row_of_rooms(129);
    for (build::Wall& wall : screens.walls)
        wall.picnum = screen;
    fires("too-many-animated-walls", build_map(screens));

    fires("too-many-moving-points", build_map(room_with(duke::tile::crane, 683)));
    build::Map starts = room_with(duke::tile::player, 33);
    for (int i = 0; i < 16; ++i)
        starts.sprites[i].lotag = 1;
    fires("too-many-player-starts", build_map(starts));
    fires("sprite-table-full", build_map(room_with(900, 4080), "dos"));
    fires("sprite-table-full", build_map(room_with(900, 4096), "dos"));
    fires("sound-out-of-range", build_map(room_with(switch_that_is_on, 1, 1, 450)));
}

TEST_F(Rules, duke_movers) {
    build::Map aligned = room_with(duke::tile::effector, 1, duke::se::light_switch, 5);
    aligned.sprites[0].cstat = 16;
    fires("control-sprite-aligned", build_map(aligned));
    fires("pivot-missing", stored_map("rotator-without-pivot", "dos"));
    fires("pivot-missing", stored_map("rotator-without-pivot", "eduke32"));
    fires("track-missing", stored_map("subway-without-track"));
    fires("locator-missing", stored_map("subway-without-locator-0"));
    fires("locator-missing", build_map(room_with(duke::tile::patrol_car, 1, 0, 3)));
    fires("effector-missing", stored_map("swing-door-without-effector"));
    fires("effector-missing", stored_map("drop-floor-without-effector"));
    fires("mover-without-room", stored_map("floor-door-with-nowhere-to-open"));
    fires("star-door-misshapen",
          build_map(room_where([](auto& map) { map.sectors[0].lotag = duke::st::star_door; })));
}

TEST_F(Rules, duke_tags) {
    fires("switch-without-receiver", stored_map("switch-without-receiver"));
    fires("activator-without-sender", stored_map("activator-without-sender"));
    fires("key-card-missing", stored_map("key-card-missing"));
    fires("teleporter-alone", stored_map("teleporter-alone"));
    fires("teleporter-crowded", build_map(room_where([](auto& map) {
              for (const int x : {1024, 2048, 3072})
                  add_effector(map, duke::se::teleporter, {x, 1024}, 70);
          })));
    fires("water-misaligned", stored_map("water-effectors-misaligned"));
    fires("camera-missing", stored_map("viewscreen-without-camera"));
    fires("crane-pole-missing", build_map(room_with(duke::tile::crane, 1, 0, 4)));
    fires("respawn-tile-out-of-range", build_map(room_with(duke::tile::respawn, 1, 1, 20000)));
    fires("mirror-broken", stored_map("mirror-not-one-way"));
    fires("mirror-broken", stored_map("mirror-with-no-sector-behind"));
}

} // namespace
} // namespace mw::test
