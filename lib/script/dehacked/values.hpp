#pragma once

#include <optional>
#include <string_view>

// What stands after an equals sign.
namespace mw::script::dehacked {

struct LeadingNumber {
    int value; // Its low 32 bits.
    std::string_view rest;
};

// The number that `text` starts with, after any blanks. With `as_in_c`, 0x makes it hexadecimal and
// a leading 0 octal.
std::optional<LeadingNumber> leading_number(std::string_view text, bool as_in_c);

// The names of a field's bits, from bit 0, between blanks. A / sets off another name for one bit.
inline constexpr std::string_view thing_flag_names =
    "SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT JUSTATTACKED SPAWNCEILING "
    "NOGRAVITY DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED SHADOW NOBLOOD CORPSE "
    "INFLOAT COUNTKILL COUNTITEM SKULLFLY NOTDMATCH TRANSLATION1/TRANSLATION TRANSLATION2/UNUSED1 "
    "TOUCHY/UNUSED2 BOUNCES/UNUSED3 FRIEND/UNUSED4 TRANSLUCENT";
inline constexpr std::string_view mbf21_thing_flag_names =
    "LOGRAV SHORTMRANGE DMGIGNORED NORADIUSDMG FORCERADIUSDMG HIGHERMPROB RANGEHALF NOTHRESHOLD "
    "LONGMELEE BOSS MAP07BOSS1 MAP07BOSS2 E1M8BOSS E2M8BOSS E3M8BOSS E4M6BOSS E4M8BOSS RIP "
    "FULLVOLSOUNDS";
inline constexpr std::string_view weapon_flag_names =
    "NOTHRUST SILENT NOAUTOFIRE FLEEMELEE AUTOSWITCHFROM NOAUTOSWITCHTO";
inline constexpr std::string_view frame_flag_names = "SKILL5FAST";

// Ignores case.
std::optional<int> flag_named(std::string_view name, std::string_view names);

} // namespace mw::script::dehacked
