#pragma once

#include "game/doom/mod.hpp"
#include "game/doom/source/folder_layout.hpp"

// A source tree of any layout, sorted out but not yet converted.
namespace mw::doom {

enum class Conversion {
    none,
    picture,       // To a patch or, among the flats, to bare rows.
    rows,          // To bare rows of any size.
    sound,         // From a WAV.
    speaker_sound, // From a text.
};

// A file that becomes a lump.
struct SourceLump {
    Blob contents; // If it is not a whole file.
    std::optional<ArchivedFile> file;
    Section section = Section::patches;
    LumpName name;
    Conversion conversion = Conversion::none;
    std::optional<int> left; // Offsets that the list gives.
    std::optional<int> top;
    // It becomes a texture of its name and size in that list, unless something else accounts for
    // it.
    std::optional<TextureKind> texture_in;
    bool is_in_order_file = false;

    Blob read() const { return file ? file->read() : contents; }
};

enum class SourceLayout {
    wadtex, // What `export` writes, or just pictures in a folder.
    deutex,
    doommake,
};

struct SourceFiles {
    SourceLayout layout = SourceLayout::wadtex;
    std::vector<SourceLump> lumps;
    std::vector<PlacedWad> wads; // Maps, or anything else that is already in a WAD.
    ListTexts lists;
    TableText tables;
    std::optional<Names> pnames;
    bool is_exported_pack = false;
    std::vector<std::string> ignored; // Files that are no sources.
    std::vector<std::string> missing; // Pictures that the list names, but that have no file.
    Findings findings;

    // Null if there is none of that name.
    const SourceLump* global_lump(LumpName name) const;
};

// These throw, naming the files, if the tree cannot be built.
SourceFiles read_wadtex_folder(const Archive& archive);
SourceFiles read_deutex_tree(const Archive& folder, const Blob& wadinfo, const Base& base);
// `prefix` leads to the project's src/ within the folder.
SourceFiles read_doommake_tree(const Archive& folder, std::string_view prefix, const Base& base);

} // namespace mw::doom
