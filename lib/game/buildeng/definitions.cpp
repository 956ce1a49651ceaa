#include "game/buildeng/definitions.hpp"

#include "base/name.hpp"
#include "game/buildeng/mod.hpp"
#include "game/buildeng/roots.hpp"
#include "script/con/compiler.hpp"
#include "script/swvoxfil.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>
#include <array>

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
    if (equal_ignoring_case(leaf_of(name), def_dialect(target).level_list))
        script::def::read_swcustom(to.sources, root, target);
    else if (has_extension(name, ".txt"))
        script.voxels = script::read_swvoxfil(to.sources, root, target);
    else if (has_extension(name, ".con"))
        script.voxels =
            script::con::compile(to.sources, {&root, 1}, con_dialect_named("cduke")).voxels;
    else
        script = script::def::read_def(to.sources, root, target, unsupported);
    for (script::def::TileEdit& edit : script.tile_edits)
        if (edit.unbinds_voxels)
            *edit.unbinds_voxels += to.voxels.size();
    to.visuals.add(std::move(script.visuals));
    std::ranges::move(script.voxels, std::back_inserter(to.voxels));
    std::ranges::move(script.tile_edits, std::back_inserter(to.tile_edits));
    std::ranges::move(script.archives, std::back_inserter(to.archives));
    std::ranges::move(script.resource_ids, std::back_inserter(to.resource_ids));
}

// Every copy of the port's own root or, if there is none, the usual one.
std::vector<script::FoundFile> find_usual_defs(const Mod& mod) {
    const DefDialect& dialect = def_dialect(mod.target());
    std::vector<script::FoundFile> roots;
    if (!dialect.own_root.empty())
        for (const Archive& archive : mod.files().archives())
            if (const Entry* entry = archive.find(dialect.own_root))
                roots.emplace_back(ArchivedFile{archive, entry});
    if (auto usual = roots.empty() ? find_root(dialect.root, mod) : std::nullopt)
        roots.push_back(std::move(*usual));
    return roots;
}

// Those of the player's options, and of the other add-ons that share the folder.
std::vector<script::FoundFile> find_optional_defs(const Mod& mod) {
    std::vector<std::string> names;
    for (const AddonJson& manifest : mod.manifests())
        for (const auto& [key, name] : manifest.named_files())
            if (has_extension(name, ".def"))
                names.push_back(name);
    return find_roots(names, mod);
}

void bind_voxel(std::map<int, VoxelBinding>& bindings, const script::VoxelDefinition& voxel,
                const TileSet& tiles) {
    for (const script::TileRange& range : voxel.tiles)
        for (int tile = range.first; voxel.model.file && tile <= range.last; ++tile)
            if (tiles[tile].empty() || tile_matches(tiles[tile], range.condition))
                bindings.insert_or_assign(tile, VoxelBinding{*voxel.model.file, voxel.scale});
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
    const auto add_all = [&](std::span<const script::FoundFile> roots) {
        for (const script::FoundFile& root : roots)
            add(root, Unsupported::skip);
    };

    const DefDialect& dialect = def_dialect(mod.target());
    const auto named = find_named_root(RootKind::def, mod, all.findings);
    if (!named || !is_voxel_list(named->name()))
        add_all(find_roots(std::array{std::string(dialect.voxel_list)}, mod));
    add_all(find_roots(std::array{std::string(dialect.level_list)}, mod));
    if (named) {
        all.sources.search() = search_for(*named, mod);
        // In a file that the user asked for, statements that the target lacks count too.
        add(*named, mod.options().def.empty() ? Unsupported::skip : Unsupported::keep);
    } else {
        add_all(find_usual_defs(mod));
    }
    add_all(find_modules(RootKind::def, mod, all.findings));

    // These are checked, but change nothing: the game that is shown starts without them.
    for (const script::FoundFile& root : find_optional_defs(mod)) {
        try {
            if (std::ranges::count(all.sources.files(), root.origin()) == 0)
                script::def::read_def(all.sources, all.sources.add_root(root.read()), mod.target());
        } catch (const Error& error) {
            all.findings.push_back(unreadable(error));
        }
    }
    std::ranges::move(all.sources.files(), std::back_inserter(read));
    GuessedRoots guessed =
        guess_roots(RootKind::def, mod, read, named || !mod.manifests().empty(), all.findings);
    for (const ArchivedFile& root : guessed.roots)
        add(script::FoundFile(root), Unsupported::skip);
    all.for_other_ports = std::move(guessed.for_other_ports);
    return all;
}

bool tile_matches(const Tile& tile, const script::TileCondition& condition) {
    return (!condition.size || *condition.size == std::pair(tile.width, tile.height)) &&
           (!condition.crc || *condition.crc == crc32(tile.pixels));
}

std::map<int, VoxelBinding> bind_voxels(const Definitions& definitions, const TileSet& tiles) {
    std::map<int, VoxelBinding> bindings;
    std::size_t next = 0;
    const auto bind_up_to = [&](std::size_t end) {
        for (; next < std::min(end, definitions.voxels.size()); ++next)
            bind_voxel(bindings, definitions.voxels[next], tiles);
    };
    for (const script::def::TileEdit& edit : definitions.tile_edits) {
        if (!edit.unbinds_voxels)
            continue;
        bind_up_to(*edit.unbinds_voxels);
        bindings.erase(bindings.lower_bound(edit.tiles.first),
                       bindings.upper_bound(edit.tiles.last));
    }
    bind_up_to(definitions.voxels.size());
    return bindings;
}

} // namespace mw::build
