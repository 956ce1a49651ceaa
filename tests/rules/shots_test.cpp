#include "snapshot.hpp"

#include "buildeng/map_file.hpp"
#include "support/art.hpp"
#include "support/build_maps.hpp"
#include "support/palette_files.hpp"

namespace mw::test {
namespace {

RuleCase build_shot(const build::Map& map, const std::string& options = "") {
    return {"render-verify shoot A.MAP -o shots --size 160x100" + options,
            {{"A.MAP", build::write_map(map)},
             {"game/TILES000.ART", art_of(0, {"a"})},
             {"game/PALETTE.DAT", write_palette_file({.shades = std::vector<Remap>(32),
                                                      .blend = std::vector<Remap>(256)})}}};
}

TEST_F(Rules, build_shots) {
    fires("game-data-missing", build_shot(row_of_rooms(1)));
    fires("overlapping-sectors-in-view",
          {"render-verify shoot overlap-leak.map -o shots --target build",
           {data_file("scenes/overlap-leak.map")}});

    build::Map map = row_of_rooms(1);
    map.walls[1].picnum = 900;
    fires("tile-missing-in-view hall-of-mirrors", build_shot(map, " --base game"));
    for (int sprite = 0; sprite < 1025; ++sprite)
        add_sprite(map, 900, {4000, sprite});
    fires("too-many-sprites-in-view", build_shot(map, " --target dos"));
    map.start.position = {-5000, 0};
    fires("camera-outside-map", build_shot(map));
}

TEST_F(Rules, cameras) {
    const Bytes room = build::write_map(row_of_rooms(1));
    const std::string shoot = "render-verify shoot -o shots --size 160x100 ";
    fires("camera-for-no-map",
          {shoot + "maps --cameras views.tsv",
           {{"maps/ROOF.MAP", room},
            {"views.tsv", "map name x y z ang\nROOF a 9 9 0 0\nROFO b 9 9 0 0\n"}}});

    build::Map closet;
    add_sector(closet, box(0, 0, 400, 400));
    closet.start.position = {200, 200};
    closet.sectors[0].floor.picnum = closet.sectors[0].ceiling.picnum = 5;
    fires("maps-left-out", {"grptool pack maps -o mod/old.grp && " + shoot + "mod",
                            {{"maps/B.MAP", room}, {"mod/A.MAP", room}}});
    fires("too-few-views", {shoot + "A.MAP --auto 100", {{"A.MAP", build::write_map(closet)}}});
    fires("shots-of-another-map", {shoot + "A.MAP --auto 1 && " + shoot + "B.MAP --auto 1",
                                   {{"A.MAP", room}, {"B.MAP", build::write_map(closet)}}});
}

TEST_F(Rules, versions) {
    fires("version-differs", {"render-verify diff OLD.MAP NEW.MAP -o out --size 160x100",
                              {{"OLD.MAP", build::write_map(row_of_rooms(1))},
                               {"NEW.MAP", build::write_map(row_of_rooms(2))}}});
}

TEST_F(Rules, accepted_shots) {
    const Bytes small = build::write_map(row_of_rooms(1));
    const Bytes large = build::write_map(row_of_rooms(2));
    fires(
        "shot-differs shot-missing shot-surplus",
        {"render-verify shoot old -o good --size 160x100 && render-verify check new --against good "
         "-o out --size 160x100",
         {{"old/A.MAP", small}, {"old/B.MAP", small}, {"new/A.MAP", large}, {"new/C.MAP", large}}});
}

} // namespace
} // namespace mw::test
