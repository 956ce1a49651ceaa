#include "replaced_tiles.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "game/buildeng/art_source/assembly.hpp"
#include "game/buildeng/definitions.hpp"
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
    const Target& target = choose_target(Family::build, options.target);
    LoadOrder files =
        build::with_folders_built({open_base(options), options.palette, options.jobs}, findings);
    tiles_ = build::load_tiles(files, target, findings);
    if (chosen_ && tiles_[*chosen_].empty())
        fail("there is no tile {}; pass --base with the ART files that have it", *chosen_);
    if (tiles_.empty())
        return;

    for (const Archive& pack : packs)
        files.mount(pack);
    Findings of_scripts; // Checking those is conc's job.
    const build::Definitions definitions =
        !options.def.empty() ? build::load_definitions(options.def, files, target, of_scripts)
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
    tile.tile = &tiles_[tile.number];
    return tile.tile->empty() ? std::nullopt : std::optional(tile);
}

} // namespace mw::shots
