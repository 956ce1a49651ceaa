#pragma once

#include "game/buildeng/con_scripts.hpp"
#include "game/mod_options.hpp"

// A script that is named alone. The names in it are looked up in its folder, and then in the base.
namespace mw {

// What came of reading it and all that it includes.
struct ScriptFile {
    script::Sources sources; // With the findings.
    const Target* target;
    std::vector<script::VoxelDefinition> voxels;
    std::string remark; // For a summary, if it was read in a way that needs saying.
};

// Its name tells its language. With `named_files`, a CON script's levels, music and sounds are
// looked up too. Throws if it cannot be read.
ScriptFile open_script(const Path& path, const ModOptions& options, bool named_files = false);

// As a game's root CON, with the options' modules.
build::GameScript open_con(const Path& path, const ModOptions& options, bool named_files = false);

} // namespace mw
