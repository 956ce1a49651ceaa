#pragma once

#include "game/tile_set.hpp"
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
    // Throws if --tile names one that there is not.
    ReplacedTiles(const cli::Arguments& arguments, Findings& findings);

    // By --tile, or the definitions, or a number that starts the name; if the game has that tile.
    std::optional<ReplacedTile> find(const Input& model) const;
    const build::Tile& operator[](int number) const { return tiles_[number]; }

private:
    build::TileSet tiles_;
    std::optional<int> chosen_;
    std::map<std::string, ReplacedTile> by_stem_;
};

} // namespace mw::kvxconv
