#include "game/buildeng/con_scripts.hpp"

#include "game/buildeng/mod.hpp"
#include "game/buildeng/roots.hpp"

#include <algorithm>
#include <array>

namespace mw::build {
namespace {

std::optional<script::FoundFile> find_usual_con(const Mod& mod) {
    const auto own = find_root(con_dialect(mod.target())->own_root, mod);
    return own ? own : find_root("GAME.CON", mod);
}

} // namespace

script::Sources GameScript::with_named_files() const {
    script::Sources looked_up = sources;
    script::con::check_named_files(looked_up, program, *dialect);
    return looked_up;
}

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
    const auto add = [&](std::span<const script::FoundFile> files) {
        std::ranges::transform(files, back_inserter(read), &script::FoundFile::origin);
        try {
            std::vector<Blob> texts;
            std::ranges::transform(files, back_inserter(texts), &script::FoundFile::read);
            scripts.roots.push_back(
                compile_con(texts, options.modules, search_for(files.front(), mod), dialect));
            std::ranges::move(scripts.game()->sources.files(), std::back_inserter(read));
        } catch (const Error& error) {
            scripts.findings.push_back(unreadable(error));
        }
    };
    const auto named = find_named_root(RootKind::con, mod, scripts.findings);
    const auto usual = find_usual_con(mod);
    const auto add_with_modules = [&](std::optional<script::FoundFile> root,
                                      std::vector<script::FoundFile> files) {
        scripts.lacks_root |= !root && !files.empty();
        if (root)
            files.insert(files.begin(), std::move(*root));
        if (!files.empty())
            add(files);
    };
    for (const AddonJson& other : mod.manifests())
        if (const auto root = find_root(other.con_main, mod);
            root && &other != &mod.manifests().back())
            add_with_modules(root, find_roots(other.con_modules, mod));
    add_with_modules(named ? named : usual, find_modules(RootKind::con, mod, scripts.findings));

    GuessedRoots guessed =
        guess_roots(RootKind::con, mod, read, named || !mod.manifests().empty(), scripts.findings);
    for (const ArchivedFile& root : guessed.roots)
        add(std::array{script::FoundFile(root)});
    scripts.for_other_ports = std::move(guessed.for_other_ports);
    return scripts;
}

} // namespace mw::build
