#pragma once

#include "game/buildeng/mod.hpp"
#include "game/voxels/model_set.hpp"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace mw::shots {

struct ReplacedTile {
    int number = 0;
    double scale = 1; // Of the model.
    const build::Tile* tile = nullptr;
};

// Which tile each model stands in for, in the mods that the models belong to.
class ReplacedTiles {
public:
    // Without a base there are none. Throws if no mod has the `chosen` tile.
    ReplacedTiles(const voxel::ModelSet& set, const ModOptions& options, std::optional<int> chosen);

    // The chosen one, or the definitions', or a number that starts the name; if there is that tile.
    std::optional<ReplacedTile> find(const ArchivedFile& model) const;
    // Of the files that tiles and definitions come from.
    Findings damage() const;

private:
    void add(std::shared_ptr<const build::Mod> mod);
    const build::Tile* find_tile(int number) const;

    std::vector<std::shared_ptr<const build::Mod>> mods_; // Later ones win.
    std::optional<int> chosen_;
    std::map<std::string, ReplacedTile> by_stem_;
};

} // namespace mw::shots
