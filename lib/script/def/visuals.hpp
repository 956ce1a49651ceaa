#pragma once

#include "text/sources.hpp"

#include <array>
#include <map>

// The statements of a DEF file that change the classic picture, other than through the sizes
// and pixels of tiles, and voxels.
namespace mw::script::def {

struct Statement;

// One step of basepalette, palookup, blendtable and their kin.
struct TableEdit {
    enum class Table { palette, pal, blend };
    enum class Kind {
        raw,      // Is read from `file`.
        copy,     // Becomes what table `source` is then.
        undefine, //
        fog,      // A pal that fades to `fog`.
        remap,    // The same, with the first row of pal `source` for its colours.
        flag,     // Only `tints_sprites` changes.
    };

    Table table;
    Kind kind;
    int first;
    int last;
    std::optional<FoundFile> file;
    int offset = 0;
    int shift = 0;
    bool has_shades = true;
    int source = 0;
    std::array<int, 3> fog{}; // From 0 to 255.
    std::optional<bool> tints_sprites;
};

// multipsky. What it does not name stays as it was.
struct SkyEdit {
    int tile; // -1 is the sky of all other tiles.
    std::optional<int> lognumtiles;
    std::optional<int> horizfrac;
    std::optional<int> yoffset;
    std::optional<int> yscale;
    std::map<int, int> panels;
};

struct MapInfo {
    std::vector<std::string> md4s; // Of the maps that it is for, in hexadecimal.
    std::optional<FoundFile> hack;
    std::string art; // "NAME_XX.art".
};

struct Visuals {
    std::vector<TableEdit> tables;
    std::vector<SkyEdit> skies;
    std::vector<MapInfo> maps;
    // Pal 0 of each `texture`, by tile. None where that is undefined again, or the file is missing.
    std::map<int, std::optional<FoundFile>> hires;
    std::optional<int> game_flags;

    // Skips any other statement.
    void add(const Statement& statement);
    void add(Visuals later);
};

} // namespace mw::script::def
