#pragma once

#include "doom/lump_name.hpp"

// DeuTex's wadinfo.txt: under headings such as [flats], a line `NAME [x [y]] [=] [FILE] [x y] [*]`
// for each lump. `;` and `#` start a comment.
namespace mw::doom {

struct WadinfoEntry {
    std::string section; // In lower case.
    int line = 0;
    LumpName name;
    std::string file; // Without its folder or ending. NAME, unless the line gives another.
    std::optional<int> x;
    std::optional<int> y;
    bool repeats = false; // It has the bytes of the entry before it.

    bool operator==(const WadinfoEntry&) const = default;
};

// Whether any line is one of DeuTex's headings. Releases also have prose by that name.
bool has_wadinfo_sections(std::string_view text);
// Its other sections do not tell a list, since DeHackEd and SWANTBLS have them too.
bool lists_levels_or_lumps(std::string_view text);
// Whether it has #ifdef lines, as Freedoom's has. To DeuTex they are comments.
bool needs_preprocessor(std::string_view text);

// The entries of the sections that DeuTex knows. Throws if the list is for a preprocessor.
std::vector<WadinfoEntry> read_wadinfo(const Blob& file);

} // namespace mw::doom
