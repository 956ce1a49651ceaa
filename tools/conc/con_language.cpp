#include "con_language.hpp"

#include "script/rules.hpp"

#include <algorithm>

namespace mw::conc {
namespace {

const ConDialect& choose_dialect(const Root& root) {
    if (root.arguments.has(dialect_option))
        return con_dialect_named(root.arguments.text(dialect_option));
    if (root.arguments.requested_target() == nullptr &&
        equal_ignoring_case(leaf_of(root.file.origin().name()), "VOXEL.CON"))
        return con_dialect_named("cduke");
    const Target& target = root.arguments.target(Family::build);
    if (const ConDialect* dialect = con_dialect(target))
        return *dialect;
    fail_usage("--target",
               "{} runs no CON scripts; the targets that do are eduke32, dos, jfduke and cduke",
               target.title);
}

// `game`, if there is one, is compiled before the root.
build::GameScript compile_after(const std::optional<script::FoundFile>& game, Root root) {
    const ConDialect& dialect = choose_dialect(root);
    build::GameScript compiled{script::Sources(std::move(root.search)), {}, &dialect};
    std::vector<script::FileId> files;
    if (game)
        files.push_back(compiled.sources.add_root(game->read()));
    files.push_back(compiled.sources.add_root(root.file));
    for (const Path& module : root.arguments.paths(module_option))
        files.push_back(compiled.sources.add_root(read_file(module)));
    compiled.program = script::con::compile(compiled.sources, files, *compiled.dialect);
    if (root.arguments.has(files_option))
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

} // namespace

build::GameScript compile_root(const Root& root) {
    return compile_after(std::nullopt, root);
}

Reading read_con_root(Root root) {
    build::GameScript compiled = compile_after(std::nullopt, root);
    const Target& target = target_of(compiled.dialect->port);
    std::string remark;
    if (looks_like_module(compiled)) {
        const auto game = build::find_root_con(root.arguments.base(), target);
        if (game && !same_file(game->origin().file, root.file.origin().file)) {
            compiled = compile_after(script::FoundFile(*game), std::move(root));
            remark = "as a module of " + game->origin().describe();
        }
    }
    return {std::move(compiled.sources), &target, std::move(compiled.program.voxels), remark,
            compiled.program.def_name};
}

} // namespace mw::conc
