#include "lint/registry.hpp"

#include "archive/rules.hpp"
#include "base/name.hpp"
#include "game/art_rules.hpp"
#include "lint/build_add_on.hpp"
#include "lint/build_map.hpp"
#include "lint/doom_map.hpp"
#include "lint/doom_release.hpp"
#include "lint/maps.hpp"
#include "lint/scripts.hpp"
#include "lint/weapon.hpp"
#include "lint/wolf_map.hpp"
#include "packs/rules.hpp"
#include "script/con/rules.hpp"
#include "script/ded/rules.hpp"
#include "shots/rules.hpp"
#include "voxel/checks.hpp"
#include "voxel/convert/rules.hpp"

#include <set>

namespace mw::lint {
namespace {

std::vector<RuleGroup> list_groups() {
    const std::vector<RuleGroup> sections[] = {
        {general_rules},

        // Maps.
        map_rules(),

        // Build add-ons and their art.
        build_add_on_rules(),
        {archive_rules, art_source_rules},

        // Scripts.
        script_rule_groups(),
        {weapon_rules, voxel_list_rules},

        // Doom's releases.
        doom_release_rules(),

        // Doom's texture packs.
        doom::pack_rule_groups(),

        // Voxel models.
        {voxel::model_rules, voxel::conversion_rules},

        // Shots.
        shots::rule_groups(),
    };
    std::vector<RuleGroup> groups;
    for (const std::vector<RuleGroup>& section : sections)
        groups.insert(groups.end(), section.begin(), section.end());
    return groups;
}

} // namespace

std::span<const RuleGroup> rule_groups() {
    static const std::vector<RuleGroup> groups = list_groups();
    return groups;
}

std::vector<const Rule*> all_rules() {
    std::vector<const Rule*> rules;
    std::set<const Rule*> listed; // Several families of maps have some rules in common.
    for (const RuleGroup& group : rule_groups())
        for (const Rule* rule : group.rules)
            if (listed.insert(rule).second)
                rules.push_back(rule);
    return rules;
}

const Rule* find_rule(std::string_view name) {
    for (const Rule* rule : all_rules())
        if (equal_ignoring_case(rule->name, name))
            return rule;
    return nullptr;
}

} // namespace mw::lint
