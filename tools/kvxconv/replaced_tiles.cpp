#include "replaced_tiles.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/definitions.hpp"
#include "target/build_view.hpp"

namespace mw::kvxconv {
namespace {

// Without the extension, so that a model's source in another format finds its tile too.
std::string stem_key(std::string_view path) {
    return to_upper(stem_of(path));
}

} // namespace

ReplacedTiles::ReplacedTiles(const cli::Arguments& arguments, std::span<const Archive> packs,
                             Findings& findings)
    : chosen_(arguments.integer(replaced_tile_option, 0, INT16_MAX)) {
    const Target& target = arguments.target(Family::build);
    LoadOrder files = build::with_folders_built(
        {arguments.base(), arguments.path(cli::palette_option), arguments.jobs()}, findings);
    tiles_ = build::load_tiles(files, target, findings);
    if (chosen_ && tiles_[*chosen_].empty())
        fail("there is no tile {}; pass --base with the ART files that have it", *chosen_);
    if (tiles_.empty())
        return;

    for (const Archive& pack : packs)
        files.mount(pack);
    Findings of_scripts; // Checking those is conc's job.
    const build::Definitions definitions =
        arguments.has(voxel_def_option)
            ? build::load_definitions(arguments.path(voxel_def_option), files, target, of_scripts)
            : build::load_definitions(files, target, of_scripts);
    for (const BuiltInVoxel& voxel : build_view(target).voxels)
        by_stem_[stem_key(voxel.file)] = {voxel.tile};
    for (const script::VoxelDefinition& voxel : definitions.voxels)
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
    return tiles_[tile.number].empty() ? std::nullopt : std::optional(tile);
}

} // namespace mw::kvxconv
