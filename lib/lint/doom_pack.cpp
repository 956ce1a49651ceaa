#include "lint/doom_pack.hpp"

#include "lint/rules/doom/checks.hpp"
#include "lint/rules/doom_release/checks.hpp"
#include "packs/check/check.hpp"
#include "packs/rules.hpp"

#include <algorithm>

namespace mw::lint {
namespace {

// A release may replace the game's textures, if it never sends a player to the game's maps.
void spare_maps_not_played(const doom::Mod& mod, Findings& findings) {
    std::optional<doom::PlayedLevels> played;
    for (Finding& finding : findings) {
        const auto is_its_file = [&](const doom::Wad& wad) {
            return wad.origin().file == finding.origin.file;
        };
        if (finding.rule != &doom::map_loses_textures ||
            std::ranges::none_of(mod.base(), is_its_file))
            continue;
        if (!played)
            played = levels_played(mod);
        const doom::LumpName map(finding.find("map")->name());
        if (!played->perhaps.contains(map)) {
            finding.severity = Severity::note;
            finding.message += "; no exit of the mod leads there";
        } else if (!played->surely.contains(map)) {
            finding.severity = Severity::warning;
        }
    }
}

} // namespace

Findings check_doom_pack(const doom::Mod& mod) {
    doom::PackCheck check = check_packs(mod);
    if (check.lacks_game)
        std::erase_if(check.findings, [](const Finding& finding) {
            return !doom::holds_without_game(*finding.rule);
        });
    if (mod.has_maps() && mod.game().is_known)
        spare_maps_not_played(mod, check.findings);
    return check.findings;
}

Findings check_misdrawn_walls(const doom::Mod& mod) {
    Findings findings;
    if (misdrawn_wall_rules(mod.target()).empty())
        return findings;
    for (const doom::FoundMap& found : mod.maps()) {
        try {
            const doom::Map map = read_map(found);
            doom::MapCheck check(map, found, false);
            doom::vanilla_wall_checks.run(check);
            append(findings, std::move(check.findings));
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return findings;
}

std::vector<const Rule*> doom_pack_rules() {
    std::vector<const Rule*> rules{&unreadable_file};
    for (const RuleGroup& group : doom::pack_check_rule_groups())
        append(rules, group);
    return rules;
}

std::vector<const Rule*> misdrawn_wall_rules(const Target& target) {
    std::vector<const Rule*> rules;
    if (const DoomDrawing& drawing = doom_rules(target).drawing;
        drawing.has_medusa || drawing.has_tutti_frutti)
        append(rules, doom::vanilla_wall_checks.group);
    return rules;
}

} // namespace mw::lint
