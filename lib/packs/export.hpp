#pragma once

#include "game/doom/mod.hpp"

namespace mw::doom {

struct ExportedFile {
    std::string path;
    Bytes bytes;
};

struct ExportedPack {
    std::vector<ExportedFile> files;
    std::size_t textures = 0;
    std::size_t patches = 0;
    std::size_t flats = 0;
    std::size_t other_lumps = 0;
    bool is_iwad = false; // Of which only the textures, flats and colours are taken.
    Findings findings;    // If there is an error among them, there are no files.
};

// The folder that build_pack() turns back into the mod's own files. `palette` may be empty.
ExportedPack export_pack(const Mod& mod, const Path& palette, int jobs);

} // namespace mw::doom
