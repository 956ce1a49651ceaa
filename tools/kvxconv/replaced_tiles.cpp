#include "replaced_tiles.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/open_mods.hpp"
#include "target/buildeng/view.hpp"

namespace mw::shots {
namespace {

// Without the extension, so that a model's source in another format finds its tile too.
std::string stem_key(std::string_view path) {
    return to_upper(stem_of(path));
}

} // namespace

ReplacedTiles::ReplacedTiles(std::span<const Archive> packs, const ModOptions& options,
                             std::optional<int> chosen, Findings& findings)
    : chosen_(chosen) {
    const build::ModOpener opener(options);
    std::vector mods{opener.open_base()};
    tiles_ = mods[0]->assets().tiles();
    append(findings, mods[0]->damage());
    if (chosen_ && tiles_[*chosen_].empty())
        fail("there is no tile {}; pass --base with the ART files that have it", *chosen_);
    if (tiles_.empty())
        return;

    for (const Archive& pack : packs)
        if (pack.kind() != ArchiveKind::loose_file)
            mods.push_back(opener.open(pack));
    for (const BuiltInVoxel& voxel : build_view(mods[0]->target()).voxels)
        by_stem_[stem_key(voxel.file)] = {voxel.tile};
    for (const auto& mod : mods)
        for (const script::VoxelDefinition& voxel : mod->definitions().voxels)
            if (!voxel.tiles.empty())
                by_stem_[stem_key(voxel.model.name)] = {voxel.tiles.front().first,
                                                        voxel.scale > 0 ? voxel.scale : 1};
}

std::optional<ReplacedTile> ReplacedTiles::find(const ArchivedFile& model) const {
    const std::string stem = stem_key(model.name());
    const auto defined = by_stem_.find(stem);
    const int leading =
        parse_number<int>(stem.substr(0, stem.find_first_not_of("0123456789"))).value_or(-1);
    ReplacedTile tile = defined != by_stem_.end() ? defined->second : ReplacedTile{leading};
    tile.number = chosen_.value_or(tile.number);
    tile.tile = &tiles_[tile.number];
    return tile.tile->empty() ? std::nullopt : std::optional(tile);
}

} // namespace mw::shots
