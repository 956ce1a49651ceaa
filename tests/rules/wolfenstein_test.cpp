#include "snapshot.hpp"

#include "image/png.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

InputFiles wolf_files(const std::vector<wolf::Map>& maps) {
    const MapFiles files = map_files(maps);
    return {{"mod/MAPHEAD.WL6", files.head},
            {"mod/GAMEMAPS.WL6", files.maps},
            {"mod/VSWAP.WL6", test_vswap()}};
}

RuleCase wolf_map(const WolfRooms& rooms, const std::string& options = "") {
    return {"mapcheck mod" + options, wolf_files({rooms.map})};
}

RuleCase wolf_shot(const WolfRooms& rooms, const std::string& options = "") {
    RuleCase made{"render-verify shoot mod -o shots --palette game.pal" + options,
                  wolf_files({rooms.map})};
    made.files.emplace_back("game.pal", Bytes(768));
    return made;
}

constexpr int puddle = 23;
constexpr int easy_guard = 108;
constexpr int hard_guard = 180;

TEST_F(Rules, wolf_limits) {
    fires("wrong-map-size", wolf_map(WolfRooms(), " --wolf-limit size=128"));
    fires("map-past-last-slot",
          {"mapcheck mod --wolf-limit maps=1", wolf_files({WolfRooms().map, WolfRooms().map})});
    fires("too-many-doors", wolf_map(WolfRooms().wall(6, 1, 90), " --wolf-limit doors=1"));
    const WolfRooms puddles = WolfRooms().object(1, 1, puddle).object(2, 1, puddle);
    fires("too-many-statics", wolf_map(puddles, " --wolf-limit statics=1"));
    fires("static-list-full", wolf_map(puddles, " --wolf-limit statics=2"));
    fires("too-many-actors", wolf_map(WolfRooms().object(8, 1, easy_guard).object(9, 1, hard_guard),
                                      " --wolf-limit actors=1"));
    fires("filler-map",
          {"mapcheck mod",
           wolf_files({WolfRooms().map, WolfRooms().object(2, 3, 0).wall(6, 3, 1).map})});
    fires("map-counts", wolf_map(puddles, " --counts"));
}

TEST_F(Rules, wolf_art) {
    fires("animation-marker-not-on-wall", wolf_map(WolfRooms().object(3, 1, 101)));
    fires("animation-spills-into-flags", wolf_map(WolfRooms().wall(3, 0, 62).object(3, 0, 100)));
    fires("animation-shows-exit-switch", wolf_map(WolfRooms().wall(3, 0, 19).object(3, 0, 100)));
    fires("wall-code-spills-into-flags", wolf_map(WolfRooms().wall(3, 0, 70)));
    fires("wall-shows-door-art", wolf_map(WolfRooms().wall(3, 0, 23).object(3, 0, 100)));
    fires("wall-page-absent", wolf_map(WolfRooms().wall(3, 0, 10).wall(4, 0, 10)));
    fires("sprite-page-absent", wolf_map(WolfRooms().object(3, 1, 116)));
}

TEST_F(Rules, wolf_floors) {
    fires("door-without-area", wolf_map(WolfRooms().wall(3, 6, 91)));
    fires("door-without-jamb", wolf_map(WolfRooms().wall(9, 2, 90)));
    fires("ambush-beside-door", wolf_map(WolfRooms().wall(7, 3, 106)));
    fires("areas-touch", wolf_map(WolfRooms().wall(1, 1, 110).wall(1, 2, 111)));
    fires("invalid-floor-code", wolf_map(WolfRooms().wall(1, 1, 144)));
    fires("open-border", wolf_map(WolfRooms().wall(3, 0, 108)));

    WolfRooms flooded;
    for (int x = 1; x <= 20; ++x)
        flooded.wall(x, 10, 144);
    fires("invalid-floor-code", wolf_map(flooded));
}

TEST_F(Rules, wolf_objects) {
    fires("no-player-start", wolf_map(WolfRooms().object(2, 3, 0)));
    fires("several-player-starts", wolf_map(WolfRooms().object(1, 1, 19)));
    fires("object-in-wall", wolf_map(WolfRooms().object(6, 1, easy_guard)));
    fires("pushwall-without-wall", wolf_map(WolfRooms().object(3, 1, 98)));
    fires("object-not-implemented", wolf_map(WolfRooms().object(3, 1, 73).object(4, 1, 134)));
    fires("patrol-faces-wall", wolf_map(WolfRooms().object(1, 1, 114).object(7, 1, 114)));
    fires("ambush-without-area",
          wolf_map(WolfRooms().wall(3, 6, 106).wall(3, 7, 106).object(3, 7, easy_guard)));
    fires("door-wiped-by-ambush", wolf_map(WolfRooms().wall(5, 3, 106)));
    fires("pushwall-plugs-way",
          wolf_map(WolfRooms().wall(6, 3, 1).object(6, 3, 98).wall(7, 2, 1).wall(7, 4, 1).wall(9, 3,
                                                                                               1)));
    fires("key-missing no-reachable-exit", wolf_map(WolfRooms().wall(6, 3, 92).object(9, 1, 43)));
}

TEST_F(Rules, wolf_files) {
    InputFiles files = wolf_files({WolfRooms().map});
    fires("companion-file", {"mapcheck mod/VSWAP.WL6 mod/GAMEMAPS.WL6", files});
    fires("palette-unknown", {"grptool art export mod/VSWAP.WL6 -o walls", files});
    fires("wall-png-unusable", {"grptool art build walls -o out --palette game.pal",
                                {{"game.pal", Bytes(768)},
                                 {"walls/VSWAP.WL6", test_vswap()},
                                 {"walls/wall-1.png", write_png(std::vector<Rgba>(4), 2)}}});
    files.pop_back();
    fires("vswap-not-found", {"mapcheck mod", files});
}

TEST_F(Rules, wolf_shots) {
    fires("absent-page-in-view", wolf_shot(WolfRooms().wall(6, 2, 10)));
    WolfRooms open = WolfRooms().object(2, 3, 22);
    fires("view-leaves-map", wolf_shot(open.wall(0, 3, 108)));
    fires("too-many-sprites-in-view",
          wolf_shot(WolfRooms().object(4, 3, puddle).object(5, 3, puddle),
                    " --wolf-limit visible-sprites=1"));
    fires("no-start-to-shoot", wolf_shot(WolfRooms().object(2, 3, 0)));
}

} // namespace
} // namespace mw::test
