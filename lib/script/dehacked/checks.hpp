#pragma once

#include "script/dehacked/pictures.hpp"

namespace mw::script::dehacked {

// What the patches are played with.
struct Surroundings {
    // These three are empty without the game's data.
    HasPicture has_picture;
    std::function<bool(std::string_view)> has_lump;
    std::function<int(std::string_view)> width_of_text; // In pixels of the menu's small font.
    // The numbers of the things that its maps hold. Without maps, any that has a type may be there.
    std::optional<std::set<int>> placed;
    bool maps_report_pictures = false; // Those that things lack, so that they are left out here.
    Origin mod;                        // For a fault that no edit brought about.
};

// What was found in reading the patches, and what is wrong with the tables that they leave. A fault
// that no player can meet is a note.
Findings check_patches(const Patched& patched, const Surroundings& surroundings);

// What was found in reading them, and the faults of one weapon and of what it fires.
Findings check_patched_weapon(const Patched& patched, const Surroundings& surroundings, int weapon);

} // namespace mw::script::dehacked
