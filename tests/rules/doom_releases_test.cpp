#include "snapshot.hpp"

#include "support/doom_releases.hpp"

namespace mw::test {
namespace {

RuleCase released(const Release& release, const std::string& options = "--target vanilla",
                  const Bytes& game = tiny_iwad()) {
    return {"modwright check a.wad --base game.wad " + options,
            {{"a.wad", release.bytes()}, {"game.wad", game}}};
}

template <typename Change>
Release edited_hall(Change change, doom::LumpName name = "MAP01") {
    doom::Map map = doom_hall();
    change(map);
    return Release().add_map(name, map);
}

Release hall_with(int type, int count = 1, doom::LumpName name = "MAP01") {
    return edited_hall(
        [&](doom::Map& map) {
            map.things.resize(1 + count, {.position = {200, 100}, .type = type});
        },
        name);
}

Release hall_with_line(int special, int tag = 0) {
    return edited_hall([&](doom::Map& map) { map.lines[4].special = {special, {tag}}; });
}

Release plain_hall() {
    return Release().add_map("MAP01", doom_hall());
}

TEST_F(Rules, doom_nodes) {
    fires("blockmap-unusable", released(plain_hall().set_word("BLOCKMAP", 41, 999)));
    fires("reject-too-short", released(plain_hall().replace("REJECT", {})));
    fires("map-lump-misplaced",
          released(plain_hall().insert_before("BLOCKMAP", "NOTES", Bytes(20))));
}

TEST_F(Rules, doom_things) {
    const Bytes first_game = tiny_iwad({"E1M1", "E1M2"});
    fires("monster-of-doom2", released(hall_with(66, 1, "E1M1"), "--target vanilla", first_game));
    fires("too-many-spots", released(hall_with(1200, 9, "E1M1"), "--game heretic", first_game));
    fires("needs-id24", released(hall_with(-28630), "--target mbf21"));
    fires("too-few-starts", released(hall_with(11, 3)));
    fires("spawner-without-target", released(hall_with(89)));
}

TEST_F(Rules, doom_specials) {
    fires("needs-mbf21", released(edited_hall([](auto& map) { map.sectors[1].special = 0x2000; }),
                                  "--target boom"));
    fires("unknown-sector-special",
          released(edited_hall([](auto& map) { map.sectors[1].special = 6; })));
    fires("scroller-without-tag", released(hall_with_line(1024), "--target mbf21"));
    fires("too-many-scrollers", released(edited_hall([](auto& map) { add_scrollers(map, 65); })));
    fires("too-many-lifts", released(edited_hall([](auto& map) {
              map.lines[4].special = {62};
              map.sectors.resize(31, map.sectors[0]);
          })));
    fires("too-many-neighbours", released(edited_hall([](auto& map) {
              map.lines[4].special = {18, {7}};
              map.sectors[1].tags = {7};
              for (int pillar = 0; pillar < 6; ++pillar)
                  map.sectors[add_square(map, {136.0 + 16 * pillar, 8}, 8, 1)].heights.floor = 8;
              map.sectors[add_square(map, {136, 32}, 8, 1)].heights.floor = 16;
          })));
}

TEST_F(Rules, doom_start_up) {
    Release crowded;
    for (int lump = 0; lump < 4047; ++lump)
        crowded.add("NOTE");
    fires("too-many-lumps", released(crowded));
    fires("pwad-with-shareware",
          released(Release().add("NOTE"), "--target vanilla", tiny_iwad({"E1M1", "E1M9"})));
    fires("colour-table-too-short", released(Release().add("PLAYPAL", Bytes(768))));
    fires("complvl-ignored", released(Release().add("COMPLVL", "boom\r\n"), "--target boom"));
}

TEST_F(Rules, doom_sprites) {
    fires("sprite-name-invalid", released(Release().add_sprites({"TROO_OLD"})));
    fires("sprite-rotations-missing", released(Release().add_sprites({"BAR1C1", "BAR1C2C8"})));
    fires("sprite-rotation-twice", released(Release().add_sprites({"TROOA2"})));
    fires("sprite-frame-skipped", released(Release().add_sprites({"BAR1D0"})));
    fires("sprites-not-closed", released(Release().add("SS_START"), "--target mbf21"));
}

TEST_F(Rules, doom_pictures_and_sounds) {
    fires("picture-unreadable", released(Release().add("INTERPIC", "no picture")));
    fires("picture-off-screen", released(Release().add("INTERPIC", screen_picture(426, 200))));
    fires("sound-rate-zero", released(Release().add("DSPISTOL", doom_sound(0))));
    fires("audio-unplayable", released(Release().add("D_RUNNIN", "OggS")));
    fires("level-music-missing", released(Release().add_map("MAP03", doom_rooms(3))));
}

TEST_F(Rules, doom_levels) {
    const auto with_info = [](std::string_view text) {
        return released(plain_hall().add_map("MAP40", doom_hall()).add("UMAPINFO", text),
                        "--target mbf21");
    };
    fires("map-info-syntax", with_info("MAP MAP01 {\n  music = D_STALKS\n}"));
    fires("map-info-name-missing level-not-reached",
          with_info("MAP MAP01 { skytexture = \"PSKY\" }"));
    fires("level-repeats level-not-reached", with_info("MAP MAP01 { next = \"MAP01\" }"));
    fires("next-level-missing", with_info("MAP MAP01 { next = \"MAP40\" }"));
}

} // namespace
} // namespace mw::test
