#include "script/dehacked/keys.hpp"

#include "base/name.hpp"
#include "script/dehacked/values.hpp"

#include <algorithm>

namespace mw::script::dehacked {
namespace {

constexpr std::string_view thing_sound_keys[] = {"Alert sound", "Attack sound", "Pain sound",
                                                 "Death sound", "Action sound"};
constexpr std::string_view arg_keys[] = {"Args1", "Args2", "Args3", "Args4",
                                         "Args5", "Args6", "Args7", "Args8"};

void add_array(BlockKeys& keys, std::span<const std::string_view> names, std::span<int> fields,
               DoomStandard standard = DoomStandard::vanilla) {
    for (std::size_t i = 0; i < names.size(); ++i)
        keys.push_back({names[i], &fields[i], standard});
}

} // namespace

BlockKeys keys_of(doom::ThingInfo& thing) {
    constexpr DoomStandard mbf21 = DoomStandard::mbf21;
    BlockKeys keys{{"ID #", &thing.type},
                   {"Hit points", &thing.health},
                   {"Reaction time"},
                   {"Pain chance", &thing.pain_chance},
                   {"Speed", &thing.speed},
                   {"Width", &thing.radius},
                   {"Height", &thing.height},
                   {"Mass"},
                   {"Missile damage"},
                   {"Bits", &thing.flags, DoomStandard::vanilla, thing_flag_names},
                   {"Dropped item", &thing.dropped_item, DoomStandard::boom},
                   {"Blood color", nullptr, DoomStandard::boom},
                   {"MBF21 Bits", &thing.mbf21_flags, mbf21, mbf21_thing_flag_names},
                   {"Infighting group", nullptr, mbf21},
                   {"Projectile group", nullptr, mbf21},
                   {"Splash group", nullptr, mbf21},
                   {"Rip sound", &thing.sounds.back(), mbf21},
                   {"Fast speed", nullptr, mbf21},
                   {"Melee range", nullptr, mbf21}};
    add_array(keys, thing_frame_keys, thing.frames);
    add_array(keys, thing_sound_keys, thing.sounds);
    return keys;
}

BlockKeys keys_of(doom::FrameInfo& frame) {
    BlockKeys keys{{"Sprite number", &frame.sprite},
                   {"Sprite subnumber", &frame.subnumber},
                   {"Duration", &frame.tics},
                   {"Next frame", &frame.next},
                   {"Unknown 1", &frame.misc.front()},
                   {"Unknown 2", &frame.misc.back()},
                   {"MBF21 Bits", nullptr, DoomStandard::mbf21, frame_flag_names}};
    add_array(keys, arg_keys, frame.args, DoomStandard::mbf21);
    return keys;
}

BlockKeys keys_of(doom::WeaponInfo& weapon) {
    BlockKeys keys{{"Ammo type", &weapon.ammo_type},
                   {"Ammo per shot", &weapon.ammo_per_shot, DoomStandard::mbf21},
                   {"MBF21 Bits", &weapon.mbf21_flags, DoomStandard::mbf21, weapon_flag_names}};
    add_array(keys, weapon_frame_keys, weapon.frames);
    return keys;
}

BlockKeys keys_of_last_frame(doom::WeaponInfo& fist) {
    constexpr std::string_view names[] = {"Codep frame", "Next frame", "Unknown 1", "Unknown 2"};
    BlockKeys keys{{"Duration", &fist.ammo_type}};
    add_array(keys, names, fist.frames);
    return keys;
}

BlockKeys ammo_keys() {
    return {{"Max ammo"}, {"Per ammo"}};
}

BlockKeys misc_keys() {
    return {{"Initial Health"},    {"Initial Bullets"},   {"Max Health"},     {"Max Armor"},
            {"Green Armor Class"}, {"Blue Armor Class"},  {"Max Soulsphere"}, {"Soulsphere Health"},
            {"Megasphere Health"}, {"God Mode Health"},   {"IDFA Armor"},     {"IDFA Armor Class"},
            {"IDKFA Armor"},       {"IDKFA Armor Class"}, {"BFG Cells/Shot"}, {"Monsters Infight"}};
}

BlockKeys sound_keys() {
    return {{"Offset"}, {"Zero/One"}, {"Value"},      {"Zero 1"},    {"Zero 2"},
            {"Zero 3"}, {"Zero 4"},   {"Neg. One 1"}, {"Neg. One 2"}};
}

bool is_key_of_other_port(std::string_view key) {
    constexpr std::string_view patterns[] = {
        // ID24.
        "ID24 Bits", "Pickup *", "Translation", "Tranmap", "Min respawn tics", "Respawn dice",
        "Self damage factor", "Slot", "Slot Priority", "Switch Priority", "Initial Owned",
        "Initial Raised", "Carousel Icon", "Allow switch *", "No switch *", "Initial ammo",
        "Max upgraded ammo", "* ammo", "Skill ? multiplier",
        // The others.
        "Bits?", "Retro Bits", "Woof Bits", "Alpha", "Scale", "Render Style", "Translucency", "Tag",
        "Decal", "Name*", "Plural*", "Ammo use", "Gib health", "Physical *", "Projectile pass *",
        "Fullbright", "Blood", "Shadow offset", "Melee threshold", "Max target range",
        "Min missile chance", "Missile chance multiplier", "Powerup Color *", "Rocket Explosion *",
        "Monsters Ignore *", "No ice death"};
    return std::ranges::any_of(
        patterns, [key](std::string_view pattern) { return matches_wildcard(pattern, key); });
}

} // namespace mw::script::dehacked
