#include "snapshot.hpp"

#include "support/blood_maps.hpp"

namespace mw::test {
namespace {

const std::string one_level = "[Episode1]\nMap1 = QUAY\n[QUAY]\n";

// An add-on whose one level is blood_level(), once `change` has been at it.
template <typename Change>
RuleCase level_where(Change change) {
    build::Map map = blood_level();
    change(map);
    return {"modwright check mod --base SOUNDS.RFF",
            {{"mod/QUAY.MAP", blood_file(map)},
             {"mod/QUAY.INI", one_level},
             {"SOUNDS.RFF", rff_of({{"WIND.SFX", sfx_of("wind"), 30}, {"WIND.RAW", "hum"}})}}};
}

RuleCase blood_add_on(const InputFiles& files) {
    RuleCase made = level_where([](build::Map&) {});
    for (const InputFile& file : files)
        made.files.emplace_back("mod/" + file.name, file.bytes);
    return made;
}

TEST_F(Rules, blood_maps) {
    fires("no-player-start", level_where([](build::Map& map) {
              map.sprites[0].lotag = 0;
              map.start.sectnum = -1;
          }));
    fires("marker-missing", level_where([](build::Map& map) {
              map.sectors[0].lotag = 604;
              map.blood.sectors[0] = {{.is_pushed = true}};
              map.sectors[1].lotag = 615;
              map.blood.sectors[1] = {};
          }));
    fires("link-unpaired", level_where([](build::Map& map) {
              add_blood_sprite(map, 11, {.data1 = 3});
              add_blood_sprite(map, 12, {.data1 = 4}, 1);
              map.walls[0].lotag = 501;
              map.walls[0].overpicnum = 504;
              map.blood.walls[0] = {};
          }));
    fires("stack-half-open", level_where([](build::Map& map) {
              map.sectors[0].floor.picnum = 504;
              add_blood_sprite(map, 11, {.data1 = 3});
              add_blood_sprite(map, 12, {.data1 = 3}, 1);
          }));
    fires("too-many-openings", level_where([](build::Map& map) {
              map = row_of_rooms(5);
              for (build::Wall& wall : map.walls)
                  wall.picnum = 504;
          }));
    fires("channel-without-sender channel-without-listener", level_where([](build::Map& map) {
              map.sectors[1].lotag = 600;
              map.blood.sectors[1] = {{.rx = 101}};
              add_blood_sprite(map, 20, {{.tx = 110, .is_pushed = true}});
          }));
    fires("key-missing", level_where([](build::Map& map) {
              map.blood.sectors[1] = {{.key = 3, .is_pushed = true}};
              add_blood_sprite(map, 100);
          }));
    fires("level-without-exit", level_where([](build::Map& map) { map.blood.sprites[1].tx = 0; }));
    fires("ambient-sound-missing", level_where([](build::Map& map) {
              add_blood_sprite(map, 710, {.data2 = 50, .data3 = 30}, 0, 12);
              add_blood_sprite(map, 710, {.data2 = 50, .data3 = 31}, 0, 12);
          }));
}

TEST_F(Rules, blood_add_ons) {
    fires("level-without-section",
          blood_add_on({{"A.INI", "[Episode1]\nMap1 = QUAY\n[QUAY] ; the first\n"}}));
    fires("ending-leads-nowhere", blood_add_on({{"A.INI", one_level + "EndingA = 5\n"}}));
    fires("ini-line-ignored",
          blood_add_on({{"A.INI", "[Episode1]\nMap1 = QUAY\nMap3 = QUAY\n[QUAY]\n[Episode3]\n"}}));
    fires("resource-refused",
          blood_add_on({{"OLD.SEQ", std::string("SEQ\x1A\0\2", 6) + std::string(10, '\0')},
                        {"CUT.QAV", "QAV\x1A"}}));
    fires("resource-missing", blood_add_on({{"BLOOD.RFF", rff_of({{"BLOOD.PAL", "", 0}})},
                                            {"BELL.SFX", sfx_of("chime")},
                                            {"blood.def", "rffdefineid GONG SFX 9000 SOUND\n"}}));
}

} // namespace
} // namespace mw::test
