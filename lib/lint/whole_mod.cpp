#include "lint/whole_mod.hpp"

#include "archive/lfs.hpp"
#include "archive/rules.hpp"
#include "base/cut_short.hpp"
#include "lint/build_add_on.hpp"
#include "lint/dehacked.hpp"
#include "lint/doom_pack.hpp"
#include "lint/doom_release.hpp"
#include "lint/scripts.hpp"
#include "script/rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

void add_once(auto& items, const auto& item) {
    if (std::ranges::count(items, item) == 0)
        items.emplace_back(item);
}

void note_rules(ModCheck& check, std::span<const RuleGroup> groups) {
    for (const RuleGroup& group : groups)
        append(check.rules, group);
}

void note_files(ModCheck& check, const Archive& archive) {
    if (archive.kind() != ArchiveKind::loose_file)
        check.checked.push_back({archive.path().string()});
    for (const Entry& entry : archive.entries())
        check.checked.push_back(archive.origin(entry));
}

void add(ModCheck& check, const build::Mod& mod) {
    add_once(check.targets, &mod.target());
    if (mod.own().kind() == ArchiveKind::loose_file) { // Maps that were named alone.
        if (!mod.has_game())
            add_once(check.gaps, "without the game's data");
        return;
    }
    append(check.findings, check_build_add_on(mod));
    note_files(check, mod.own());
    note_rules(check, build_add_on_rules());
    note_rules(check, build_script_rules());
    check.script_lines +=
        mod.definitions().sources.line_count() + mod.episodes().sources.line_count();
    if (const build::GameScript* game = mod.con().game())
        check.script_lines += game->sources.line_count();
    if (!mod.has_game())
        add_once(check.gaps, "without the game's data");
}

void add(ModCheck& check, const doom::Mod& mod) {
    add_once(check.targets, &mod.target());
    append(check.findings, check_doom_pack(mod));
    std::ranges::copy(doom_pack_rules(), back_inserter(check.rules));
    for (const doom::Wad& wad : mod.own())
        check.checked.push_back(wad.origin());
    append(check.findings, check_dehacked(mod, true));
    if (mod.has_own_patches()) {
        note_rules(check, dehacked_rule_groups());
        check.script_lines += mod.patches().sources.line_count();
        for (const Origin& file : mod.patches().sources.files())
            check.checked.push_back(file);
    }
    append(check.findings, check_doom_release(mod));
    note_rules(check, doom_release_rules());
    for (const std::string& gap : doom_release_gaps(mod))
        add_once(check.gaps, gap);
    if (mod.game().is_extended_by_boom)
        if (LeastTarget least = least_target(mod);
            !check.least_target || least.standard > check.least_target->standard)
            check.least_target = std::move(least);
    if (mod.is_unbuilt())
        add_once(check.gaps, "reading only the maps of a tree that its own scripts must build");
    else if (!mod.knows_every_texture())
        add_once(check.gaps, "without the game's data");
}

// All that is known of Wolfenstein's data is checked with its maps.
void add(ModCheck& check, const wolf::Mod& mod) {
    add_once(check.targets, &mod.target());
    if (!mod.files().vswap)
        add_once(check.gaps, "without its art");
}

void add_all(ModCheck& check, const Mods& mods) {
    for (const auto& mod : mods.build)
        add(check, *mod);
    for (const auto& mod : mods.doom)
        add(check, *mod);
    for (const auto& mod : mods.wolf)
        add(check, *mod);
}

void note_gaps(ModCheck& check) {
    for (const Finding& finding : check.findings) {
        if (finding.rule == &check_cut_short)
            add_once(check.gaps, "stopping short at a limit");
        if (finding.rule == &script::script_not_loaded && finding.lists_faults)
            add_once(check.gaps, "leaving out scripts that nothing loads");
    }
}

} // namespace

ModCheck check_mods(const OpenInputs& inputs, MapCheckOptions options, int threads,
                    const StartProgress& start_progress) {
    ModCheck check{inputs.findings};
    append(check.rules, general_rules);
    check.rules.push_back(&lfs_pointer);
    add_all(check, inputs.mods);
    // In a mod's own folder, an archive is a part of it or was packed from it, and is no whole.
    if (inputs.mods.empty())
        add_all(check, inputs.inner);
    else if (!inputs.inner.empty())
        check.gaps.emplace_back("reading only the maps of the archives inside");

    CheckedMaps maps = check_maps(inputs, options, threads, start_progress);
    note_rules(check, map_rules());
    append(check.findings, std::move(maps.findings));
    drop_repeats(check.findings);
    check.maps = maps.maps.size();
    for (CheckedMap& map : maps.maps) {
        append(check.findings, std::move(map.findings));
        if (options.plans)
            check.plans.push_back({map.origin, std::move(map.plan)});
        if (map.target != nullptr) {
            add_once(check.targets, map.target);
            check.checked.push_back(map.origin);
        }
    }
    for (const Archive& input : inputs.archives) {
        const auto packed = std::ranges::find(inputs.mods.build, input.path(),
                                              [](const auto& mod) { return mod->own().path(); });
        const bool is_add_on =
            packed != inputs.mods.build.end() && input.kind() != ArchiveKind::loose_file;
        check.files += (is_add_on ? (*packed)->own() : input).entries().size();
        if (!is_add_on)
            note_files(check, input);
        report_lfs_pointers(input, check.findings);
    }
    note_gaps(check);
    return check;
}

} // namespace mw::lint
