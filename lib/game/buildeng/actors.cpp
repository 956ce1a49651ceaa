#include "game/buildeng/actors.hpp"

#include "script/def/def.hpp"

namespace mw::build {

std::optional<ArchivedFile> find_root_con(const LoadOrder& files, const Target& target) {
    const ConDialect* dialect = con_dialect(target);
    if (dialect == nullptr)
        return std::nullopt;
    if (!dialect->is_classic())
        for (const std::string& name :
             {script::tidy_path(script::def::read_grpinfo(files).con), std::string("EDUKE.CON")})
            if (auto file = files.find(name))
                return file;
    return files.find("GAME.CON");
}

std::optional<GameScript> load_game_script(const LoadOrder& files, const Target& target,
                                           Findings& findings) {
    try {
        const auto root = find_root_con(files, target);
        if (!root)
            return std::nullopt;
        GameScript game{script::Sources(script::FileSearch(files)), {}, con_dialect(target)};
        const script::FileId file = game.sources.add_root(root->read());
        game.program = script::con::compile(game.sources, {&file, 1}, *game.dialect);
        append(findings, game.sources.findings());
        return game;
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return std::nullopt;
    }
}

} // namespace mw::build
