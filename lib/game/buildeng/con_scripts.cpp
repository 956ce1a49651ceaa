#include "game/buildeng/con_scripts.hpp"

#include "game/buildeng/mod.hpp"
#include "game/buildeng/roots.hpp"

namespace mw::build {
namespace {

std::optional<script::FoundFile> find_usual_con(const Mod& mod) {
    auto file =
        con_dialect(mod.target())->is_classic() ? std::nullopt : mod.files().find("EDUKE.CON");
    if (!file)
        file = mod.files().find("GAME.CON");
    return file ? std::optional(script::FoundFile(*file)) : std::nullopt;
}

} // namespace

GameScript compile_con(std::span<const Blob> roots, std::span<const Path> modules,
                       script::FileSearch search, const ConDialect& dialect) {
    GameScript game{script::Sources(std::move(search)), {}, &dialect};
    std::vector<script::FileId> files;
    for (const Blob& root : roots)
        files.push_back(game.sources.add_root(root));
    for (const Path& module : modules)
        files.push_back(game.sources.add_root(read_file(module)));
    game.program = script::con::compile(game.sources, files, dialect);
    return game;
}

std::optional<script::FoundFile> find_root_con(const Mod& mod, Findings& findings) {
    if (con_dialect(mod.target()) == nullptr)
        return std::nullopt;
    const auto named = find_named_root(RootKind::con, mod, findings);
    return named ? named : find_usual_con(mod);
}

ConScripts load_con_scripts(const Mod& mod) {
    ConScripts scripts;
    if (con_dialect(mod.target()) == nullptr)
        return scripts;
    const ModOptions& options = mod.options();
    const ConDialect& dialect =
        options.dialect.empty() ? *con_dialect(mod.target()) : con_dialect_named(options.dialect);
    std::vector<Origin> read;
    const auto add = [&](const script::FoundFile& root) {
        read.push_back(root.origin());
        try {
            scripts.roots.push_back(compile_con(std::array{root.read()}, options.modules,
                                                search_for(root, mod), dialect));
            std::ranges::move(scripts.game()->sources.files(), std::back_inserter(read));
        } catch (const Error& error) {
            scripts.findings.push_back(unreadable(error));
        }
    };
    const auto named = find_named_root(RootKind::con, mod, scripts.findings);
    if (const auto root = named ? named : find_usual_con(mod))
        add(*root);
    for (const ArchivedFile& root :
         guess_roots(RootKind::con, mod, read, named.has_value(), scripts.findings))
        add(script::FoundFile(root));
    return scripts;
}

} // namespace mw::build
