#pragma once

#include "game/buildeng/tile_set.hpp"
#include "game/mod_options.hpp"

#include <map>

namespace mw::shots {

struct ReplacedTile {
    int number = 0;
    double scale = 1; // Of the model.
    const build::Tile* tile = nullptr;
};

// Which of the game's tiles each model stands in for.
class ReplacedTiles {
public:
    // The definitions may be in one of `packs`. Throws if the game lacks the `chosen` tile.
    ReplacedTiles(std::span<const Archive> packs, const ModOptions& options,
                  std::optional<int> chosen, Findings& findings);

    // The chosen one, or the definitions', or a number that starts the name; if the game has it.
    std::optional<ReplacedTile> find(const ArchivedFile& model) const;

private:
    build::TileSet tiles_;
    std::optional<int> chosen_;
    std::map<std::string, ReplacedTile> by_stem_;
};

} // namespace mw::shots
