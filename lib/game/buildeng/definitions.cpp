#include "game/buildeng/definitions.hpp"

#include "base/name.hpp"
#include "script/con/compiler.hpp"
#include "script/swvoxfil.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>

namespace mw::build {
namespace {

using script::def::Unsupported;

void add_script(Definitions& to, Blob file, const Target& target, Unsupported unsupported) {
    const std::string name = file.origin().name();
    const script::FileId root = to.sources.add_root(std::move(file));
    script::def::Script script;
    if (has_extension(name, ".txt"))
        script.voxels = script::read_swvoxfil(to.sources, root, target);
    else if (has_extension(name, ".con"))
        script.voxels =
            script::con::compile(to.sources, {&root, 1}, con_dialect_named("cduke")).voxels;
    else
        script = script::def::read_def(to.sources, root, target, unsupported);
    std::ranges::move(script.voxels, std::back_inserter(to.voxels));
    std::ranges::move(script.tile_edits, std::back_inserter(to.tile_edits));
}

std::string root_def_name(const LoadOrder& files, const Target& target) {
    const std::string named =
        def_dialect(target).reads_grpinfo ? script::def::read_grpinfo(files).def : "";
    return named.empty() ? std::string(def_dialect(target).root) : script::tidy_path(named);
}

} // namespace

std::vector<ArchivedFile> find_definition_roots(const LoadOrder& files, const Target& target) {
    std::vector<ArchivedFile> roots;
    for (const std::string& name :
         {std::string(def_dialect(target).voxel_list), root_def_name(files, target)})
        if (auto file = name.empty() ? std::nullopt : files.find(name))
            roots.push_back(std::move(*file));
    return roots;
}

Definitions load_definitions(const LoadOrder& files, const Target& target, Findings& findings) {
    Definitions definitions{script::Sources(script::FileSearch(files))};
    try {
        for (const ArchivedFile& root : find_definition_roots(files, target))
            add_script(definitions, root.read(), target, Unsupported::skip);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    append(findings, definitions.sources.findings());
    return definitions;
}

Definitions load_definitions(const Path& file, const LoadOrder& files, const Target& target,
                             Findings& findings) {
    Definitions definitions{script::Sources(script::FileSearch(files, file))};
    add_script(definitions, read_file(file), target, Unsupported::keep);
    append(findings, definitions.sources.findings());
    return definitions;
}

bool tile_matches(const Tile& tile, const script::TileCondition& condition) {
    return (!condition.size || *condition.size == std::pair(tile.width, tile.height)) &&
           (!condition.crc || *condition.crc == crc32(tile.pixels));
}

std::map<int, VoxelBinding> bind_voxels(const Definitions& definitions, const TileSet& tiles) {
    std::map<int, VoxelBinding> bindings;
    for (const script::VoxelDefinition& voxel : definitions.voxels)
        for (const script::TileRange& range : voxel.tiles)
            for (int tile = range.first; voxel.model.file && tile <= range.last; ++tile)
                if (tiles[tile].empty() || tile_matches(tiles[tile], range.condition))
                    bindings.insert_or_assign(tile, VoxelBinding{*voxel.model.file, voxel.scale});
    return bindings;
}

} // namespace mw::build
