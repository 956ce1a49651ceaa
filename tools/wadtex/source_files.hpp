#pragma once

#include "source_folder.hpp"

namespace mw::wadtex {

// A file that becomes a lump.
struct SourceLump {
    ArchivedFile file;
    Section section = Section::patches;
    LumpName name;
    bool is_png = false;     // To be converted. Any other file is taken as it is.
    bool is_texture = false; // A picture outside the sections' folders.
    bool is_in_order_file = false;
    std::optional<GrabOffset> offset; // From wadinfo.txt, for a PNG that has none.
};

// A source folder, sorted out but not yet converted.
struct SourceFiles {
    std::vector<SourceLump> lumps; // As wadinfo.txt orders them; the others follow by name.
    std::vector<Wad> wads;         // Maps, or anything else that is already in a WAD.
    ListTexts lists;
    TableText tables;
    std::optional<Names> pnames;
    bool is_exported_pack = false;
    std::vector<std::string> ignored;

    // Null if there is none of that name.
    const SourceLump* global_lump(LumpName name) const;
};

// Throws, listing them all, if files have names that no lump can have or that collide. `output` is
// passed over, should it lie in the folder.
SourceFiles read_source_files(const Path& folder, const Path& output);

} // namespace mw::wadtex
