// The stock tables against Doomsday's definitions of the same game.

#include "fixture.hpp"

#include "base/text.hpp"
#include "game/doomsday.hpp"
#include "target/doom/info.hpp"

#include <algorithm>

namespace mw::test {
namespace {

const Path doomsday_doom = "/usr/share/doomsday/libdoom.pk3";

using Keys = std::map<std::string, std::string>;

// The keys of each block of a type, which stand a line each in these files.
std::vector<Keys> blocks_of(std::string_view file, std::string_view type) {
    const Archive pk3 = Archive::open(doomsday_doom);
    const auto entry =
        std::ranges::find(pk3.entries(), "defs/jdoom/" + std::string(file), &Entry::name);
    const Blob text = pk3.read(*entry);
    std::vector<Keys> blocks;
    bool is_inside = false;
    for (const std::string_view line : split_lines(text.text())) {
        if (line.find('{') != std::string_view::npos && (is_inside = line.starts_with(type)))
            blocks.emplace_back();
        const auto words = split_words(line.substr(line.find('{') + 1), "=;\"");
        if (is_inside && words.size() >= 2 && !trim(line).starts_with('#'))
            blocks.back()[std::string(trim(words[0]))] =
                trim(trim(words[1]).empty() ? words.at(2) : words[1]);
    }
    return blocks;
}

bool is_among(int number, std::initializer_list<std::pair<int, int>> ranges) {
    return std::ranges::any_of(
        ranges, [&](auto range) { return number >= range.first && number <= range.second; });
}

TEST(StockTables, frames_are_doomsdays_but_for_known_differences) {
    SKIP_WITHOUT_FILE(doomsday_doom);
    const doomsday::Mod mod = doomsday::open_mod(Archive::open(doomsday_doom), {}).value();
    const script::ded::Definitions& definitions = mod.game.definitions;
    std::vector<Keys> blocks = blocks_of("objects.ded", "State");
    const doom::Info& info = doom::stock_info(false);
    ASSERT_EQ(info.frames.size(), 967U);
    for (const auto& [number, frame] : info.frames) {
        SCOPED_TRACE(number);
        const script::ded::State& state = definitions.states.at(number);
        const bool is_bright = blocks.at(number)["Flags"].find("fullbright") != std::string::npos ||
                               parse_number<int>(blocks.at(number)["Frame"]) >= doom::full_bright;
        EXPECT_EQ((frame.subnumber & doom::full_bright) != 0,
                  is_bright != is_among(number, {{185, 185},
                                                 {615, 615},
                                                 {624, 629},
                                                 {685, 685},
                                                 {687, 687},
                                                 {689, 689},
                                                 {816, 821}}));
        if (number == 0)
            continue;
        EXPECT_EQ(info.sprites.at(frame.sprite), state.sprite.text);
        EXPECT_EQ(frame.letter(), state.frame);
        EXPECT_EQ(frame.tics, number == 48 ? 4 : number == 63 ? 3 : state.tics);
        EXPECT_EQ(frame.next, definitions.next_of(number));
        EXPECT_EQ(frame.action == nullptr ? "" : fmt::format("A_{}", frame.action->name),
                  state.action.text);
    }
}

TEST(StockTables, things_are_doomsdays_but_for_known_differences) {
    SKIP_WITHOUT_FILE(doomsday_doom);
    std::vector<Keys> things = blocks_of("objects.ded", "Thing");
    std::vector<Keys> states = blocks_of("objects.ded", "State");
    const doom::Info& info = doom::stock_info(false);
    ASSERT_EQ(info.things.size(), 137U);
    for (const auto& [number, thing] : info.things) {
        SCOPED_TRACE(number);
        Keys& keys = things.at(number - 1);
        const auto value = [&keys](const char* key) { return parse_number<int>(keys[key]); };
        const bool is_low =
            is_among(number, {{38, 38}, {80, 88}, {90, 99}, {101, 101}, {121, 121}, {123, 128}});
        EXPECT_EQ(thing.type, value("DoomEd number"));
        EXPECT_EQ(thing.radius / doom::fixed_unit, number == 38 ? 20 : value("Radius"));
        EXPECT_EQ(thing.height / doom::fixed_unit, is_low ? 16 : value("Height"));
        EXPECT_EQ(thing.pain_chance, value("Pain chance").value_or(0));
        EXPECT_EQ(thing.health, value("Spawn health").value_or(1000));
        for (const auto& [flag, word] : {std::pair(doom::ThingFlag::solid, "solid"),
                                         {doom::ThingFlag::special, "special"},
                                         {doom::ThingFlag::shootable, "shootable"},
                                         {doom::ThingFlag::no_sector, "nosector"},
                                         {doom::ThingFlag::spawn_ceiling, "spawnceiling"}})
            EXPECT_EQ(thing.has(flag), keys["Flags"].find(word) != std::string::npos) << word;
        for (int entry = 0; const std::string kind : {"Spawn", "See", "Pain", "Melee", "Missile",
                                                      "Death", "Xdeath", "Raise"})
            EXPECT_EQ(states.at(thing.frames.at(entry++))["ID"],
                      number == 34 && kind == "Death" ? "EXPLODE1" : keys[kind + " state"]);
    }
}

TEST(StockTables, names_are_in_doomsdays_order) {
    SKIP_WITHOUT_FILE(doomsday_doom);
    std::vector<Keys> sprites = blocks_of("sprites.ded", "Sprite");
    std::vector<Keys> sounds = blocks_of("sounds.ded", "Sound");
    const doom::Info& info = doom::stock_info(false);
    ASSERT_EQ(info.sprites.size(), 138U);
    ASSERT_EQ(info.sounds.size(), 108U);
    for (const auto& [number, name] : info.sprites)
        EXPECT_EQ(name, sprites.at(number)["ID"]);
    for (const auto& [number, name] : info.sounds)
        EXPECT_EQ(name, to_upper(sounds.at(number - 1)["ID"]));
}

TEST(StockTables, the_ports_frames_follow_on_without_a_gap) {
    const doom::Info& info = doom::stock_info(true);
    EXPECT_EQ(info.frames.rbegin()->first + 1, std::ssize(info.frames));
    EXPECT_EQ(info.picture_of(info.frames.at(1075)), "MISLB");
    for (const auto& [number, frame] : info.frames)
        EXPECT_TRUE(info.frames.contains(frame.next) && info.sprites.contains(frame.sprite))
            << number;
}

TEST_F(Dehacked, stock_weapons_fire_as_doomsdays_do) {
    SKIP_WITHOUT_FILE(doomsday_doom);
    folder.write("a.deh", patch_header);
    for (int weapon = 0; weapon < 9; ++weapon) {
        const auto shots = [&](const std::string& root) {
            return tool("conc",
                        {"weapon", root, std::to_string(weapon), "--hold", "200", "--ammo", "100"})
                .json()
                .at("shots");
        };
        EXPECT_EQ(shots("a.deh"), shots(doomsday_doom.string())) << weapon;
    }
}

} // namespace
} // namespace mw::test
