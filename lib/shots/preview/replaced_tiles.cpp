#include "shots/preview/replaced_tiles.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/open_mods.hpp"
#include "target/buildeng/view.hpp"

#include <range/v3/view/reverse.hpp>

namespace mw::shots {
namespace {

// Without the extension, so that a model's source in another format finds its tile too.
std::string stem_key(std::string_view path) {
    return to_upper(stem_of(path));
}

} // namespace

ReplacedTiles::ReplacedTiles(const voxel::ModelSet& set, const ModOptions& options,
                             std::optional<int> chosen)
    : chosen_(chosen) {
    if (!options.base.empty()) {
        const build::ModOpener opener(options);
        if (set.packs.empty())
            add(opener.open_base());
        for (const Archive& pack : set.packs)
            add(opener.open(pack));
    }
    if (chosen_ && find_tile(*chosen_) == nullptr)
        fail("there is no tile {}; pass --base with the ART files that have it", *chosen_);
}

void ReplacedTiles::add(std::shared_ptr<const build::Mod> mod) {
    for (const BuiltInVoxel& voxel : build_view(mod->target()).voxels)
        by_stem_.try_emplace(stem_key(voxel.file), ReplacedTile{voxel.tile});
    for (const script::VoxelDefinition& voxel : mod->definitions().voxels)
        if (!voxel.tiles.empty())
            by_stem_[stem_key(voxel.model.name)] = {voxel.tiles.front().first,
                                                    voxel.scale > 0 ? voxel.scale : 1};
    mods_.push_back(std::move(mod));
}

const build::Tile* ReplacedTiles::find_tile(int number) const {
    for (const auto& mod : ranges::views::reverse(mods_))
        if (const build::Tile& tile = mod->assets().tiles()[number]; !tile.empty())
            return &tile;
    return nullptr;
}

Findings ReplacedTiles::damage() const {
    Findings findings;
    for (const auto& mod : mods_)
        append(findings, mod->damage());
    drop_repeats(findings);
    return findings;
}

std::optional<ReplacedTile> ReplacedTiles::find(const ArchivedFile& model) const {
    const std::string stem = stem_key(model.name());
    const auto defined = by_stem_.find(stem);
    const int leading =
        parse_number<int>(stem.substr(0, stem.find_first_not_of("0123456789"))).value_or(-1);
    ReplacedTile tile = defined != by_stem_.end() ? defined->second : ReplacedTile{leading};
    tile.number = chosen_.value_or(tile.number);
    tile.tile = find_tile(tile.number);
    return tile.tile != nullptr ? std::optional(tile) : std::nullopt;
}

} // namespace mw::shots
