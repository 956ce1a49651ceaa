#include "lint/scripts.hpp"

#include "archive/folder.hpp"
#include "game/buildeng/open_mods.hpp"
#include "game/doom/open_mods.hpp"
#include "game/doom/patches.hpp"
#include "game/doomsday.hpp"
#include "game/script_file.hpp"
#include "lint/base_scripts.hpp"
#include "lint/dehacked.hpp"
#include "script/con/rules.hpp"
#include "script/ded/rules.hpp"
#include "script/dehacked/rules.hpp"
#include "script/voxel_writer.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

void add_sources(ScriptCheck& check, const script::Sources& sources) {
    append(check.findings, sources.findings());
    std::ranges::move(sources.files(), std::back_inserter(check.files));
    check.lines += sources.line_count();
}

ScriptCheck check_add_on_scripts(const build::Mod& mod, bool named_files) {
    ScriptCheck check{.findings = skipped_files(mod.own()), .target = &mod.target()};
    append(check.findings, mod.con().findings);
    for (const build::GameScript& root : mod.con().roots) {
        add_sources(check, named_files ? root.with_named_files() : root.sources);
        check.target = &target_of(root.dialect->port);
    }
    weigh_against_base(check.findings, mod.base_game());
    append(check.findings, mod.definitions().findings);
    add_sources(check, mod.definitions().sources);
    append(check.findings, mod.episodes().findings);
    add_sources(check, mod.episodes().sources);
    if (check.files.empty() && !has_errors(check.findings))
        fail_usage({}, "{} holds no script that {} starts from; name the script itself",
                   mod.own().path().string(), mod.target().title);
    std::erase_if(check.findings, [&](const Finding& finding) {
        return (finding.severity != Severity::error && mod.is_in_base(finding.origin)) ||
               (finding.rule == &script::file_name_case && !mount_rules(mod.target()).minds_case);
    });
    return check;
}

void add_patches(ScriptCheck& check, const doom::Mod& mod) {
    const script::Sources& sources = mod.patches().sources;
    append(check.findings, check_dehacked(mod, false));
    std::ranges::move(sources.files(), std::back_inserter(check.files));
    check.lines += sources.line_count();
    check.target = &mod.target();
    if (!mod.knows_every_sprite())
        check.remark = "without the game's sprites and sounds";
}

// Nothing unless it is a Doom mod with a patch.
std::optional<ScriptCheck> check_patched_mods(const Archive& input, const ModOptions& options) {
    ScriptCheck check;
    for (const auto& mod : doom::open_mods(input, open_base(options), options, check.findings))
        if (mod->has_own_patches() && mod->game().reads_dehacked)
            add_patches(check, *mod);
    return check.target != nullptr ? std::optional(std::move(check)) : std::nullopt;
}

ScriptCheck check_input(const Path& path, const ModOptions& options, bool named_files) {
    const Archive input = Archive::open_any(path);
    ScriptCheck check;
    if (input.kind() == ArchiveKind::loose_file && doom::is_patch_file(path.filename().string())) {
        const auto patched = doom::open_patch(path, options);
        if (!patched->game().reads_dehacked)
            fail_usage({}, "DeHackEd patches are for Doom, and not for {}", patched->game().title);
        add_patches(check, *patched);
    } else if (input.kind() == ArchiveKind::loose_file) {
        const ScriptFile file = open_script(path, options, named_files);
        check = {.target = file.target, .remark = file.remark};
        add_sources(check, file.sources);
        if (!options.base.empty() && has_extension(path.string(), ".con"))
            weigh_against_base(check.findings, *build::open_game(options));
    } else if (std::optional<doomsday::Mod> mod = doomsday::open_mod(input, options)) {
        mod->check();
        check = {.target = &target_of(Port::doomsday), .remark = mod->summary()};
        add_sources(check, mod->sources);
    } else if (std::optional<ScriptCheck> patched = check_patched_mods(input, options)) {
        check = std::move(*patched);
    } else {
        check = check_add_on_scripts(*build::open_mod(input, options), named_files);
    }
    return check;
}

constexpr const Rule* rules_of_voxel_lists[] = {&script::lost_in_conversion};

} // namespace

ScriptCheck check_scripts(const Path& input, const ModOptions& options, bool named_files) {
    try {
        return check_input(input, options, named_files);
    } catch (const Error& error) {
        return {.findings = {unreadable(error)}};
    }
}

const RuleGroup voxel_list_rules{"Scripts: converting lists of voxels", rules_of_voxel_lists};

std::vector<RuleGroup> build_script_rules() {
    return {script::source_rules, script::shared_rules, script::con::con_rules,
            build::blood::episode_rules};
}

std::vector<RuleGroup> script_rule_groups() {
    return {script::source_rules,
            script::shared_rules,
            script::con::con_rules,
            build::blood::episode_rules,
            script::states::state_rules,
            script::ded::ded_rules,
            script::dehacked::dehacked_rules};
}

} // namespace mw::lint
