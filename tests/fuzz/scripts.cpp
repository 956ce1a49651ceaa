// Targets for the script languages.

#include "game/buildeng/manifests/addon_json.hpp"
#include "game/doom/patches.hpp"
#include "game/doomsday.hpp"
#include "script/blood_ini.hpp"
#include "script/con/compiler.hpp"
#include "script/def/def.hpp"
#include "script/def/grpinfo.hpp"
#include "script/def/map_hack.hpp"
#include "script/dehacked/checks.hpp"
#include "script/dehacked/play.hpp"
#include "script/dehacked/weapons.hpp"
#include "script/states/graph.hpp"
#include "script/states/machine.hpp"
#include "script/swvoxfil.hpp"
#include "script/voxel_writer.hpp"
#include "script/voxeldef.hpp"
#include "targets.hpp"

namespace mw::fuzz {
namespace {

// The input under each of these names, so that it can include itself and refer to files.
LoadOrder neighbours(const Blob& input) {
    std::vector<NamedFile> files;
    for (const char* name : {"defs.con", "a.def", "a.ded", "voxels/a.kvx", "a.grpinfo"})
        files.push_back({name, Blob({"input", name}, input.bytes(), nullptr)});
    return LoadOrder().with(Archive::gather("input", ArchiveKind::zip, std::move(files)));
}

script::Sources sources_around(const Blob& input) {
    return script::Sources(script::FileSearch(neighbours(input)));
}

void play_weapons(const script::states::StateTable& table,
                  std::span<const script::states::Weapon> weapons, const Blob& input) {
    const std::vector<bool> trigger{true, true, true, false, false, true};
    for (const script::states::Weapon& weapon : weapons) {
        run_weapon(table, weapon, trigger, pick(std::array{0, 1, 50, INT32_MAX}, input));
        fire_rate_of(table, weapon);
        state_graph(table, weapon);
    }
}

} // namespace

void con_script(const Blob& input) {
    script::Sources sources = sources_around(input);
    const std::array roots{sources.add_root(input)};
    const ConDialect& dialect = *pick(con_dialects(), input);
    check_named_files(sources, script::con::compile(sources, roots, dialect), dialect);
}

void def_script(const Blob& input) {
    attempt([&] {
        script::Sources alone;
        script::def::read_grpinfo(alone, input);
        script::read_ini(alone, script::FileId{});
    });
    attempt([&] { script::def::read_map_hack(input); });
    Findings of_manifest;
    build::read_addon_json(Archive::gather("input", ArchiveKind::zip, {{"addon.json", input}}),
                           of_manifest);
    script::Sources sources = sources_around(input);
    const script::FileId root = sources.add_root(input);
    const Target& target = pick_target(Family::build, input);
    const auto defined = script::def::read_def(sources, root, target).voxels;
    script::Sources sw_list = sources_around(input);
    read_swvoxfil(sw_list, sw_list.add_root(input), target);
    script::Sources voxeldef = sources_around(input);
    read_voxeldef(voxeldef, voxeldef.add_root(input));

    using enum script::VoxelForm;
    Findings findings;
    write_voxels(defined, pick(std::array{def, con, swvoxfil}, input), {}, findings);
}

void ded_script(const Blob& input) {
    doomsday::Mod mod = doomsday::open_mod(neighbours(input).archives().front(), {}).value();
    mod.check();
    const script::ded::Definitions& definitions = mod.game.definitions;
    play_weapons(state_table(definitions), weapons_of(definitions), input);
}

void dehacked_patch(const Blob& input) {
    const Target& target = pick_target(Family::doom, input);
    const script::dehacked::Patched patched =
        doom::load_patches({}, {&input, 1}, target, doom_rules(target));
    const auto has_name = [](std::string_view name) { return name.back() < 'N'; };
    check_patches(patched, {has_name, has_name});
    things_missing_pictures(patched, has_name);
    changes_play(patched);
    play_weapons(state_table(patched), weapons_of(patched), input);
}

} // namespace mw::fuzz
