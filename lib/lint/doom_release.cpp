#include "lint/doom_release.hpp"

#include "lint/rule_group.hpp"
#include "lint/rules/doom_release/checks.hpp"
#include "lint/vanilla_warnings.hpp"

namespace mw::lint {
namespace {

constexpr const doom::ReleaseChecks* all_release_checks[] = {
    &doom::start_up_checks, &doom::sprite_checks, &doom::picture_checks, &doom::sound_checks,
    &doom::level_checks};

} // namespace

Findings check_doom_release(const doom::Mod& mod) {
    doom::ReleaseCheck check(mod);
    for (const doom::ReleaseChecks* checks : all_release_checks) {
        try {
            checks->run(check);
        } catch (const Error& error) {
            check.findings.push_back(unreadable(error));
        }
    }
    if (mod.rules().release.warns_for_vanilla)
        add_vanilla_warnings(check.findings, check_doom_release(*mod.in_vanilla()));
    return std::move(check.findings);
}

std::vector<std::string> doom_release_gaps(const doom::Mod& mod) {
    if (!mod.game().is_known)
        return {
            fmt::format("leaving out {}'s things, specials and order of levels", mod.game().title)};
    if (const std::string_view language = mod.unread_things(); !language.empty())
        return {fmt::format("leaving out the things that {} defines", language)};
    if (!mod.rules().release.takes_lumps_as_doom_does)
        return {"leaving out ZDoom's types of thing, sprites and sounds"};
    return {};
}

std::vector<RuleGroup> doom_release_rules() {
    return groups_of(all_release_checks);
}

} // namespace mw::lint
