#include "lint/swept_mod.hpp"

#include "shots/load/find_maps.hpp"
#include "shots/rules.hpp"
#include "shots/sweep/sweep.hpp"
#include "target/doom/rules.hpp"

#include <algorithm>
#include <climits>

namespace mw::lint {
namespace {

// How the names start of the rules whose findings say that a wall or sector may smear.
constexpr std::string_view smearing_rules[] = {
    "missing-texture", "tile-missing", "portal-", "nextsector-", "overlap-",
    "see-through-",    "sos-",         "tror-",   "mirror-",     "wall"};

bool foretells_smear(const Finding& finding, const Origin& map) {
    const auto starts_its_name = [&](std::string_view start) {
        return finding.rule->name.starts_with(start);
    };
    return finding.severity != Severity::note &&
           std::ranges::any_of(smearing_rules, starts_its_name) &&
           finding.origin.describe() == map.describe();
}

// Where a Doom port has no tables to overflow, only a bare wall can smear, and the rules find
// those. ZDoom's maps are large, and what it shows of them is not all drawn here.
bool is_worth_a_sweep(const ModCheck& check, const Target& target, const Origin& map) {
    if (std::ranges::none_of(
            check.checked, [&](const Origin& other) { return other.describe() == map.describe(); }))
        return false;
    if (target.family != Family::doom)
        return target.family == Family::build;
    const DoomRules& rules = doom_rules(target);
    return rules.standard != DoomStandard::zdoom &&
           (rules.maps.frame.visplanes < INT_MAX ||
            std::ranges::any_of(check.findings, [&](const Finding& finding) {
                return foretells_smear(finding, map);
            }));
}

void add_unless_known(Findings& findings, Finding swept) {
    for (Finding& known : findings)
        if (swept.rule == &shots::hall_of_mirrors_in_reach &&
            foretells_smear(known, swept.origin) &&
            std::ranges::count(known.objects, swept.objects.front()) > 0) {
            if (!known.view)
                known.message += fmt::format(" (it smears {})", shots::where_from(*swept.view));
            known.view = std::move(swept.view);
            return;
        }
    findings.push_back(std::move(swept));
}

} // namespace

void add_sweep(ModCheck& check, const OpenInputs& inputs, int threads,
               const StartProgress& start_progress) {
    append(check.rules, shots::sweep_rules);
    for (shots::MapList& list :
         shots::map_lists(inputs.mods.empty() ? inputs.inner : inputs.mods)) {
        std::erase_if(list.maps, [&](const shots::MapSource& map) {
            return !is_worth_a_sweep(check, *list.target, map.origin);
        });
        if (list.maps.empty())
            continue;
        for (Finding& finding :
             sweep_maps(list, {.jobs = threads, .progress = start_progress}).batch.findings)
            if (std::ranges::count(shots::sweep_rules.rules, finding.rule) > 0 ||
                std::ranges::count(finding.objects, object("limit", "sweep-views")) > 0)
                add_unless_known(check.findings, std::move(finding));
    }
}

} // namespace mw::lint
