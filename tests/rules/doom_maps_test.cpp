#include "snapshot.hpp"

#include "support/doom_maps.hpp"

namespace mw::test {
namespace {

using doom::Part;

RuleCase with_doom_game(const std::string& command, const WadBuilder& wad) {
    return {command + " --base game.wad",
            {{"a.wad", wad.bytes()}, {"game.wad", tiny_game().bytes()}}};
}

// Three rooms in a row, once `change` has been at them.
template <typename Change>
WadBuilder rooms_where(Change change) {
    doom::Map map = doom_rooms(3);
    change(map);
    return map_wad(map);
}

template <typename Change>
RuleCase doom_map(Change change, const std::string& target = "boom") {
    return with_doom_game("mapcheck a.wad --target " + target, rooms_where(change));
}

auto with_texture(int line, const char* texture) {
    return [=](doom::Map& map) {
        map.sides[map.lines[line].sides[0]][Part::middle].texture = texture;
    };
}

auto with_special(int line, int special, int tag = 0) {
    return [=](doom::Map& map) { map.lines[line].special = {special, {tag}}; };
}

TEST_F(Rules, doom_structure) {
    fires("map-format-unsupported",
          doom_map([](auto& map) { map.format = doom::MapFormat::udmf; }));
    fires("map-too-large",
          doom_map([](auto& map) { map.sides.resize(32769, map.sides[0]); }, "vanilla"));
    fires("index-out-of-range", doom_map([](auto& map) { map.lines[4].end = 999; }));
    fires("two-sided-flag-mismatch",
          doom_map([](auto& map) { std::swap(map.lines[0].flags, map.lines[2].flags); }));
    fires("sector-not-closed", doom_map([](auto& map) { map.lines.pop_back(); }));
    fires("no-nodes", with_doom_game("mapcheck a.wad", map_wad(doom_rooms(3), false)));

    // The nodes of three rooms, with the lines of two.
    WadBuilder stale = WadBuilder().lump("MAP01");
    const doom::Wad edited = map_wad(doom_rooms(2)).wad();
    const doom::Wad earlier = map_wad(doom_rooms(3)).wad();
    for (const char* name : {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS",
                             "NODES", "SECTORS", "REJECT", "BLOCKMAP"})
        stale.text(name,
                   (name == std::string_view("LINEDEFS") ? edited : earlier).find(name)->text());
    fires("nodes-unusable", with_doom_game("mapcheck a.wad", stale));
}

TEST_F(Rules, doom_walls) {
    fires("unknown-texture", doom_map(with_texture(2, "WALK")));
    fires("unknown-flat",
          doom_map([](auto& map) { map.sectors[1].floor_flat = "FLOR"; }, "vanilla"));
    fires("missing-texture", doom_map(with_texture(2, "-")));
    fires("missing-texture-after-move", doom_map([](auto& map) {
              map.sectors[1].heights.ceiling = 0;
              with_texture(6, "-")(map);
              with_special(0, 1)(map);
          }));
    fires("medusa", doom_map(with_texture(0, "TWICE"), "vanilla"));
    fires("tutti-frutti", doom_map(with_texture(2, "SHORT"), "vanilla"));
    fires("names-not-checked", {"mapcheck a.wad", {{"a.wad", map_wad(doom_rooms(1)).bytes()}}});
}

TEST_F(Rules, doom_play) {
    fires("no-player-start", doom_map([](auto& map) { map.things.clear(); }));
    fires("start-in-void", doom_map([](auto& map) { map.things[0].position.y = -10; }));
    fires("unknown-thing", doom_map([](auto& map) {
              map.things.push_back({.position = {64, 64}, .type = 1234});
          }));
    fires("special-needs-boom", doom_map(with_special(0, 181), "vanilla"));
    fires("tag-leads-nowhere", doom_map(with_special(0, 62, 7)));
    fires("door-without-sector", doom_map(with_special(2, 1)));
    fires("teleporter-without-destination", doom_map([](auto& map) {
              with_special(0, 97, 7)(map);
              map.sectors[2].tags = {7};
          }));
    fires("key-missing", doom_map(with_special(0, 26)));
}

TEST_F(Rules, doom_shots) {
    const std::string shoot = "render-verify shoot a.wad -o shots";
    fires("texture-missing-in-view", with_doom_game(shoot, rooms_where(with_texture(2, "WALK"))));
    fires("hall-of-mirrors", with_doom_game(shoot, rooms_where(with_texture(2, "-"))));
    fires("not-drawn", with_doom_game(shoot, rooms_where(with_special(0, 340))));

    doom::Map crowded = doom_rooms(3);
    crowded.things.resize(130, {.position = {320, 64}, .type = 2035});
    fires("frame-limit-in-view", with_doom_game(shoot + " --target vanilla", map_wad(crowded)));
    fires("frame-limit-exceeded",
          with_doom_game("render-verify sweep a.wad --target vanilla", map_wad(crowded)));
    fires("hall-of-mirrors-in-reach",
          with_doom_game("render-verify sweep a.wad", rooms_where(with_texture(2, "-"))));
}

} // namespace
} // namespace mw::test
