#include "game/buildeng/definitions.hpp"

#include "base/name.hpp"
#include "game/buildeng/mod.hpp"
#include "game/buildeng/roots.hpp"
#include "script/con/compiler.hpp"
#include "script/swvoxfil.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>

namespace mw::build {
namespace {

using script::def::Unsupported;

bool is_voxel_list(std::string_view name) {
    return has_extension(name, ".txt") || has_extension(name, ".con");
}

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

} // namespace

Definitions load_definitions(const Mod& mod) {
    Definitions all{script::Sources(script::FileSearch(mod.files()))};
    std::vector<Origin> read;
    const auto add = [&](const script::FoundFile& root, Unsupported unsupported) {
        read.push_back(root.origin());
        try {
            add_script(all, root.read(), mod.target(), unsupported);
        } catch (const Error& error) {
            all.findings.push_back(unreadable(error));
        }
    };
    const auto add_usual = [&](std::string_view name) {
        if (const auto file = name.empty() ? std::nullopt : mod.files().find(name))
            add(script::FoundFile(*file), Unsupported::skip);
    };

    const DefDialect& dialect = def_dialect(mod.target());
    const auto named = find_named_root(RootKind::def, mod, all.findings);
    if (!named || !is_voxel_list(named->name()))
        add_usual(dialect.voxel_list);
    if (named) {
        all.sources.search() = search_for(*named, mod);
        // In a file that the user asked for, statements that the target lacks count too.
        add(*named, mod.options().def.empty() ? Unsupported::skip : Unsupported::keep);
    } else {
        add_usual(dialect.root);
    }
    std::ranges::move(all.sources.files(), std::back_inserter(read));
    for (const ArchivedFile& root :
         guess_roots(RootKind::def, mod, read, named.has_value(), all.findings))
        add(script::FoundFile(root), Unsupported::skip);
    return all;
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
