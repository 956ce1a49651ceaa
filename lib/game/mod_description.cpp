#include "game/mod_description.hpp"

#include "target/buildeng/games.hpp"

#include <algorithm>
#include <set>

namespace mw {
namespace {

bool selects_its_own_target(const doom::Mod& mod) {
    return std::ranges::any_of(mod.wads(),
                               [](const doom::Wad& wad) { return wad.find("COMPLVL") != nullptr; });
}

} // namespace

ModDescription describe_mods(const OpenInputs& inputs) {
    const Mods& mods = inputs.mods.empty() ? inputs.inner : inputs.mods;
    std::set<std::string> games;
    std::set<const Target*> targets; // Null for a mod whose files go on choosing.
    ModDescription description;
    const auto add_root = [&](const script::Sources& sources) {
        if (sources.line_count() > 0)
            description.root_scripts.push_back(sources.origin({}).describe());
    };
    for (const auto& mod : mods.doom) {
        games.emplace(mod->has_game_data() ? mod->game().title : "a game of Doom's engine");
        targets.insert(selects_its_own_target(*mod) ? nullptr : &mod->target());
    }
    for (const auto& mod : mods.build) {
        games.emplace(build_game(mod->target()).title);
        targets.insert(&mod->target());
        for (const build::GameScript& root : mod->con().roots)
            add_root(root.sources);
        add_root(mod->definitions().sources);
    }
    if (!mods.wolf.empty()) {
        games.emplace("Wolfenstein 3D");
        targets.insert(nullptr);
    }
    description.games.assign(games.begin(), games.end());
    description.target = targets.size() == 1 ? *targets.begin() : nullptr;
    return description;
}

} // namespace mw
