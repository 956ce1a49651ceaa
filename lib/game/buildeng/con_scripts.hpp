#pragma once

#include "script/con/compiler.hpp"

namespace mw::build {

class Mod;

// A root CON script and all that it includes, compiled. With errors, it still has its symbols.
struct GameScript {
    script::Sources sources; // Holds the findings and the included files.
    script::con::Program program;
    const ConDialect* dialect;

    // A copy of `sources` in which the levels, music and sounds have been looked up too.
    script::Sources with_named_files() const;
};

// Compiles `roots` one after another, and then the modules. Throws if one cannot be read.
GameScript compile_con(std::span<const Blob> roots, std::span<const Path> modules,
                       script::FileSearch search, const ConDialect& dialect);

struct ConScripts {
    std::vector<GameScript> roots; // The game's, and then those that only a launcher would name.
    bool lacks_root = false;       // Modules were compiled without the game's script before them.
    std::vector<std::string> for_other_ports; // Names of files.
    Findings findings;                        // About finding and reading the roots.

    // The last root stands for the game. Null if there is none.
    const GameScript* game() const { return roots.empty() ? nullptr : &roots.back(); }
};

// The script that the port starts from. Nothing if it runs no CON scripts, or there is none.
std::optional<script::FoundFile> find_root_con(const Mod& mod, Findings& findings);

// For Mod::con().
ConScripts load_con_scripts(const Mod& mod);

} // namespace mw::build
