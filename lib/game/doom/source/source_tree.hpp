#pragma once

#include "game/doom/source/source_files.hpp"

// Builds a pack from its sources: a DeuTex or DoomMake tree, or a folder of PNGs and texts.
namespace mw::doom {

struct SourceOptions {
    Path wadinfo; // DeuTex's list, if it is not the folder's wadinfo.txt.
    Path palette;
    int jobs = 1;
    // For a tree that is only loaded: its WADs stay apart, and with no palette to convert to, its
    // pictures stay as they are.
    bool is_loaded_only = false;
};

struct BuiltSource {
    PackWriter pack;
    std::vector<PlacedWad> wads; // The pack borrows from them.
    std::size_t textures = 0;    // That the source defines.
    bool is_game = false;        // It has a palette and no base, so it is a base of its own.
    Findings findings;
};

extern const RuleGroup source_rules;

// Whether the folder has to be built before a port can load it, as a PK3's need not.
bool is_source_tree(const Archive& folder);

BuiltSource build_source(const Archive& folder, std::vector<Wad> base, const Target& target,
                         const SourceOptions& options);

} // namespace mw::doom
