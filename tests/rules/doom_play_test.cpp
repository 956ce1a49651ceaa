#include "snapshot.hpp"

#include "support/doom_halls.hpp"

namespace mw::test {
namespace {

// A hall with an exit at its east end, once `change` has been at it.
template <typename Change>
RuleCase hall_where(DoomHall hall, Change change, const std::string& target = "boom") {
    change(hall);
    hall.exit();
    return {"mapcheck a.wad --base game.wad --target " + target,
            {{"a.wad", map_wad(hall.map()).bytes()}, {"game.wad", tiny_game().bytes()}}};
}

auto placing(int type, double x, double y, int skills = doom::Thing::every_skill) {
    return [=](DoomHall& hall) { hall.thing(type, x, y, skills); };
}

TEST_F(Rules, doom_progress) {
    const DoomHall with_door{{512, {}}, {16, shut_door}, {512, {}}};
    fires("exit-unreachable", hall_where(with_door, [](DoomHall& hall) {
              hall.door(512, 26);
              hall.thing(5, 800, 128);
          }));
    DoomHall endless{{512, {}}};
    endless.thing(3001, 256, 128);
    fires("no-exit", {"mapcheck a.wad", {{"a.wad", map_wad(endless.map()).bytes()}}});
    fires("play-not-judged", hall_where(
                                 {{512, {}}}, [](DoomHall&) {}, "zdoom"));
    fires("player-trapped", hall_where({{512, {}}}, [](DoomHall& hall) {
              hall.box(256, 256, 384, 384, {.floor = -64});
          }));
    fires("secret-unreachable", hall_where({{512, {}}}, [](DoomHall& hall) {
              hall.box(256, 256, 384, 384, {.floor = 64, .special = 9});
          }));
    fires("use-blocked",
          hall_where({{504, {.tag = 1}}, {8, {}}, {16, shut_door}, {256, {}}}, [](DoomHall& hall) {
              hall.door(512, 31);
              hall.across(504, 88, 1);
          }));
    fires("door-locks-differ", hall_where(with_door, [](DoomHall& hall) {
              hall.door(512, 32);
              hall.across(512, 33);
              hall.thing(5, 128, 128);
              hall.thing(13, 256, 128);
          }));
    fires("landing-absent", hall_where({{512, {.tag = 1}}, {256, {}}}, [](DoomHall& hall) {
              hall.across(512, 39, 1);
              hall.thing(14, 256, 128).in_single_player = false;
          }));
    fires("boss-absent", hall_where({{512, {}}}, [](DoomHall& hall) {
              hall.box(256, 256, 384, 384, {.ceiling = 0, .tag = 666});
              hall.thing(72, 256, 128, 6);
          }));
}

TEST_F(Rules, doom_placement) {
    const DoomHall plain{{768, {}}};
    fires("monster-stuck", hall_where(plain, placing(3002, 512, 16)));
    fires("closet-dead", hall_where(plain, [](DoomHall& hall) {
              hall.box(256, 256, 384, 272, {.ceiling = 0, .tag = 4});
              hall.box(256, 272, 384, 400);
              hall.thing(3001, 320, 336);
          }));
    fires("thing-in-void", hall_where(plain, placing(2012, 400, 600)));
    fires("thing-on-no-skill", hall_where(plain, placing(3001, 512, 128, 0)));
    fires("start-blocked", hall_where(plain, placing(30, 64, 128)));
    fires("stray-start", hall_where(plain, placing(1, 512, 128)));
    fires("item-jumps", hall_where({{512, {.tag = 1}}, {256, {}}}, [](DoomHall& hall) {
              hall.box(256, 256, 384, 384, {.floor = 96});
              hall.box(-64, 0, 0, 256, {.floor = -8});
              hall.across(512, 88, 1);
              hall.thing(2012, 320, 240);
          }));
}

} // namespace
} // namespace mw::test
