#pragma once

#include "game/buildeng/tile_set.hpp"
#include "inputs.hpp"

#include <map>

namespace mw::kvxconv {

inline constexpr cli::Option replaced_tile_option{"--tile", "N",
                                                  "The tile of --base that the model replaces"};
inline constexpr cli::Option voxel_def_option{
    "--def", "FILE", "The definitions that give models their tiles, in place of the add-on's own",
    cli::Role::input};

struct ReplacedTile {
    int number = 0;
    double scale = 1; // Of the model.
};

// Which of the game's tiles each model stands in for.
class ReplacedTiles {
public:
    // The definitions may be in one of `packs`. Throws if --tile names a tile that there is not.
    ReplacedTiles(const cli::Arguments& arguments, std::span<const Archive> packs,
                  Findings& findings);

    // By --tile, or the definitions, or a number that starts the name; if the game has that tile.
    std::optional<ReplacedTile> find(const ArchivedFile& model) const;
    const build::Tile& operator[](int number) const { return tiles_[number]; }

private:
    build::TileSet tiles_;
    std::optional<int> chosen_;
    std::map<std::string, ReplacedTile> by_stem_;
};

} // namespace mw::kvxconv
