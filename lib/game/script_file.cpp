#include "game/script_file.hpp"

#include "base/text.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/doomsday.hpp"
#include "script/rules.hpp"
#include "script/swvoxfil.hpp"
#include "script/voxeldef.hpp"
#include "target/buildeng/def_dialect.hpp"

#include <algorithm>

namespace mw {
namespace {

struct NamedScript {
    const Path& path;
    const ModOptions& options;
    bool named_files;

    std::string name() const { return path.filename().string(); }
    script::FileSearch search(const build::Mod& game) const { return {game.files(), path}; }
    script::FileSearch search() const { return search(*build::open_game(options)); }
};

const ConDialect& dialect_for(const NamedScript& root, const Target& target) {
    if (!root.options.dialect.empty())
        return con_dialect_named(root.options.dialect);
    if (root.options.target == nullptr && equal_ignoring_case(root.name(), "VOXEL.CON"))
        return con_dialect_named("cduke");
    if (const ConDialect* dialect = con_dialect(target))
        return *dialect;
    std::vector<std::string> others;
    for (const Target& other : all_targets())
        if (other.family == Family::build && con_dialect(other) != nullptr)
            others.emplace_back(other.name);
    fail_usage("--target", "{} runs no CON scripts; the targets that do are {}", target.title,
               listed(others));
}

// Any `earlier` scripts are compiled first.
build::GameScript compile_after(std::vector<Blob> earlier, const NamedScript& root,
                                const build::Mod& game) {
    earlier.push_back(read_file(root.path));
    build::GameScript compiled = build::compile_con(
        earlier, root.options.modules, root.search(game), dialect_for(root, game.target()));
    if (root.named_files)
        check_named_files(compiled.sources, compiled.program, *compiled.dialect);
    return compiled;
}

// A script that sets up no game, includes nothing and uses names that it never defines.
bool looks_like_module(const build::GameScript& compiled) {
    return !compiled.dialect->is_classic() && compiled.program.startup.empty() &&
           compiled.sources.references().empty() &&
           std::ranges::count(compiled.sources.findings(), &script::undefined_name,
                              &Finding::rule) > 0;
}

ScriptFile read_con_file(const NamedScript& root) {
    const auto game = build::open_game(root.options);
    build::GameScript compiled = compile_after({}, root, *game);
    std::string remark;
    if (Findings of_base; looks_like_module(compiled)) {
        const auto first = build::find_root_con(*game, of_base);
        if (first && !same_file(first->origin().file, root.path)) {
            compiled = compile_after({first->read()}, root, *game);
            remark = "as a module of " + first->origin().describe();
        }
    }
    return {std::move(compiled.sources), &target_of(compiled.dialect->port),
            std::move(compiled.program.voxels), remark};
}

ScriptFile read_def_file(const NamedScript& root) {
    ScriptFile file{script::Sources(root.search()),
                    &choose_target(Family::build, root.options.target)};
    // The name of another game's root file selects that game.
    for (const Port port : {Port::sw, Port::blood})
        if (root.options.target == nullptr &&
            equal_ignoring_case(root.name(), def_dialect(target_of(port)).root))
            file.target = &target_of(port);
    file.voxels = script::def::read_def(file.sources, file.sources.add_root(read_file(root.path)),
                                        *file.target, script::def::Unsupported::keep)
                      .voxels;
    return file;
}

ScriptFile read_ded_file(const NamedScript& root) {
    doomsday::Mod mod = *doomsday::open_mod(Archive::of_file(root.path), root.options);
    mod.check();
    return {std::move(mod.sources), &target_of(Port::doomsday), {}, mod.summary()};
}

ScriptFile read_swvoxfil_file(const NamedScript& root) {
    ScriptFile file{script::Sources(root.search()), &target_of(Port::sw)};
    file.voxels =
        read_swvoxfil(file.sources, file.sources.add_root(read_file(root.path)), *file.target);
    return file;
}

ScriptFile read_voxeldef_file(const NamedScript& root) {
    ScriptFile file{script::Sources({open_base(root.options), root.path}), &target_of(Port::zdoom)};
    file.voxels = read_voxeldef(file.sources, file.sources.add_root(read_file(root.path)));
    return file;
}

struct Language {
    std::string_view file_pattern;
    ScriptFile (*read)(const NamedScript&);
};

// The first that fits a file's name reads it.
constexpr Language languages[] = {
    {"*.con", read_con_file},          {"*.def", read_def_file},      {"*.ded", read_ded_file},
    {"VOXELDEF*", read_voxeldef_file}, {"*.txt", read_swvoxfil_file},
};

} // namespace

ScriptFile open_script(const Path& path, const ModOptions& options, bool named_files) {
    std::vector<std::string> patterns;
    for (const Language& language : languages) {
        if (matches_wildcard(language.file_pattern, path.filename().string()))
            return language.read({path, options, named_files});
        patterns.emplace_back(language.file_pattern);
    }
    patterns.insert(patterns.end(), {"*.deh", "*.bex"}); // Those are opened as Doom mods.
    fail_usage({}, "the name {} does not tell its language; scripts are named {}", path.string(),
               listed(patterns));
}

build::GameScript open_con(const Path& path, const ModOptions& options, bool named_files) {
    return compile_after({}, {path, options, named_files}, *build::open_game(options));
}

} // namespace mw
