#pragma once

#include "target/doom/actions.hpp"
#include "target/doom/things.hpp"

#include <array>
#include <map>
#include <string>

// The tables that say what Doom's things and weapons are, numbered as DeHackEd numbers them. They
// hold what decides how a thing looks and what it can lead to, and not its mass or damage.
namespace mw::doom {

inline constexpr int fixed_unit = 1 << 16;
inline constexpr int full_bright = 1 << 15;
inline constexpr int invisible_sprite = 138; // The ports' TNT1.

// Frame 0 removes a thing, and clears a weapon's layer.
struct FrameInfo {
    int sprite = invisible_sprite;
    int subnumber = 0; // 0 is A; `full_bright` may be added.
    int tics = -1;
    int next = 0;
    const CodePointer* action = nullptr;
    std::array<int, 2> misc{};
    std::array<int, 8> args{};

    int letter() const { return subnumber & (full_bright - 1); }
    // Those that its action takes.
    std::span<const int> parameters() const;
    bool operator==(const FrameInfo&) const = default;
};

struct ThingInfo {
    enum Entry { spawn, see, pain, melee, missile, death, gib, raise, entry_count };

    int type = 0;   // In maps; -1 for none.
    int radius = 0; // 16.16, as is the height.
    int height = 0;
    int flags = 0;
    std::array<int, entry_count> frames{};
    std::array<int, 6> sounds{}; // Alert, attack, pain, death, action and rip.
    int health = 0;
    int pain_chance = 0;
    int speed = 0;        // 16.16 for a missile.
    int dropped_item = 0; // A thing's number.
    int mbf21_flags = 0;

    bool has(int flag) const { return (flags & flag) != 0; }
    bool operator==(const ThingInfo&) const = default;
};

struct WeaponInfo {
    static constexpr int no_ammo = 5;
    static constexpr int no_autofire = 1 << 2;

    int ammo_type = no_ammo;
    std::array<int, 5> frames{}; // Up, down, ready, attack and flash.
    int ammo_per_shot = 1;
    int mbf21_flags = 0;
};

// The numbers that the game's own code knows.
namespace stock {
inline constexpr int player = 1;
inline constexpr int bfg = 6;
inline constexpr int first_chaingun_shot = 52;
inline constexpr int player_firing = 155;
inline constexpr int vile_healing = 266;
inline constexpr int brain_exploding = 799;
// Just past vanilla's tables.
inline constexpr int frame_count = 967;
inline constexpr int sprite_count = 138;
inline constexpr int sound_count = 109;
// The ports' table of frames is this long, and doubles until it holds all that a patch edits.
inline constexpr int port_frame_count = 1085;
inline constexpr int port_sound_count = 700;
} // namespace stock

// These are maps, as DSDHacked's numbers go up to 2^31 - 1.
struct Info {
    std::map<int, ThingInfo> things; // From 1.
    std::map<int, FrameInfo> frames;
    std::map<int, WeaponInfo> weapons;
    std::map<int, std::string> sprites;
    std::map<int, std::string> sounds; // From 1, in capitals and without their DS.

    // "TROOA". Empty if the sprite has no name, or no letter stands for the subnumber.
    std::string picture_of(const FrameInfo& frame) const;
};

// Vanilla's, or those with what Boom, MBF and DEHEXTRA add.
const Info& stock_info(bool of_ports);

// Without their D_.
std::span<const std::string_view> stock_music();

// The stock name of a sprite if a SPECIAL thing that shows it gives something, or else nothing.
std::string_view pickup_of(int sprite);

// Whether the ports bring that picture, such as TNT1A, in a file of their own.
bool comes_with_ports(std::string_view picture);

// Not so for the ports' own sounds, or the chaingun's, which is the pistol's.
bool is_sound_in_wads(int sound);

// The things that a map can hold.
ThingKinds thing_kinds(const Info& info, const PatchDialect& dialect);

} // namespace mw::doom
