#pragma once

#include "archive/archive.hpp"
#include "base/finding.hpp"
#include "target/buildeng/games.hpp"

namespace mw::build {

extern const Rule manifest_refused;

// An addon.json, which BuildLauncher turns into a port's command line. What it leaves out is empty.
struct AddonJson {
    ArchivedFile file;
    std::string id;
    const BuildGame* game = nullptr;
    std::string con_main;
    std::vector<std::string> con_modules;
    std::string def_main;
    std::vector<std::string> def_modules;
    std::string ini;
    std::string rff_main;
    std::string rff_sound;
    std::string rts;
    std::string start_map;
    std::vector<std::string> optional_files; // DEF and INI files that the player may choose.
    std::vector<std::string> dependencies;   // The ids of other add-ons.

    // Each file that it names, with the key that does.
    std::vector<std::pair<std::string_view, std::string>> named_files() const;
};

// Each addon*.json at the top of `add_on` stands for an add-on of its own; addon.json comes last.
// Of one that the launcher would refuse, as much is returned as can be read.
std::vector<AddonJson> read_addon_json(const Archive& add_on, Findings& findings);

} // namespace mw::build
