#pragma once

#include "archive/archive.hpp"

// Where in a project's folder its mod lies. A game looks for its scripts and lumps at a mod's top,
// so a repository that keeps them in src/ must be loaded from there.
namespace mw {

struct ModFolders {
    std::vector<std::string> folders;  // From the project's top. None if that is the mod's too.
    std::vector<std::string> left_out; // Maps, WADs and scripts that lie in none of them.
};

ModFolders find_mod_folders(const Archive& project);

} // namespace mw
