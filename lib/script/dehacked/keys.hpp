#pragma once

#include "target/doom/info.hpp"

#include <vector>

// The keys that each kind of block has, and the fields that they set.
namespace mw::script::dehacked {

struct BlockKey {
    std::string_view name;
    int* field = nullptr; // Null if no check needs it.
    DoomStandard standard = DoomStandard::vanilla;
    std::string_view flag_names; // If it is a set of flags.
};

using BlockKeys = std::vector<BlockKey>;

BlockKeys keys_of(doom::ThingInfo& thing);
BlockKeys keys_of(doom::FrameInfo& frame);
BlockKeys keys_of(doom::WeaponInfo& weapon);
// Vanilla's loader takes the last frame to lie past the table, where the fist's entry is.
BlockKeys keys_of_last_frame(doom::WeaponInfo& fist);
BlockKeys ammo_keys();
BlockKeys misc_keys();
BlockKeys sound_keys();

// In the order of the tables' own arrays.
inline constexpr std::string_view thing_frame_keys[] = {
    "Initial frame",    "First moving frame", "Injury frame",    "Close attack frame",
    "Far attack frame", "Death frame",        "Exploding frame", "Respawn frame"};
inline constexpr std::array<std::string_view, 5> weapon_frame_keys{
    "Deselect frame", "Select frame", "Bobbing frame", "Shooting frame", "Firing frame"};

// Whether it is ID24's, ZDoom's, Eternity's or Doom Retro's, and so was put there on purpose.
bool is_key_of_other_port(std::string_view key);

} // namespace mw::script::dehacked
