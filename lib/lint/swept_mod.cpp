#include "lint/swept_mod.hpp"

#include "shots/load/families.hpp"
#include "shots/rules.hpp"
#include "shots/sweep/sweep.hpp"
#include "target/doom/rules.hpp"

#include <algorithm>
#include <climits>

namespace mw::lint {
namespace {

bool is_bare_wall_in(const Finding& finding, const Origin& map) {
    return finding.rule->name.starts_with("missing-texture") &&
           finding.severity != Severity::note && finding.origin.describe() == map.describe();
}

// Where a port has no tables to overflow, only a bare wall can smear, and the rules find those.
// ZDoom's maps are large, and what it shows of them is not all drawn here.
bool is_worth_a_sweep(const ModCheck& check, const shots::MapList& list, const Origin& map) {
    const auto is_checked = [&](const Origin& other) { return other.describe() == map.describe(); };
    if (doom_rules(*list.target).standard == DoomStandard::zdoom ||
        std::ranges::none_of(check.checked, is_checked))
        return false;
    return doom_rules(*list.target).maps.frame.visplanes < INT_MAX ||
           std::ranges::any_of(check.findings, [&](const Finding& finding) {
               return is_bare_wall_in(finding, map);
           });
}

void add_unless_known(Findings& findings, Finding swept) {
    for (Finding& known : findings)
        if (swept.rule == &shots::hall_of_mirrors_in_reach &&
            is_bare_wall_in(known, swept.origin) &&
            std::ranges::count(known.objects, swept.objects.front()) > 0) {
            if (!known.view) {
                known.message += fmt::format(" (it smears {})", shots::where_from(*swept.view));
                known.view = std::move(swept.view);
            }
            return;
        }
    findings.push_back(std::move(swept));
}

} // namespace

void add_sweep(ModCheck& check, const OpenInputs& inputs, int threads,
               const StartProgress& start_progress) {
    append(check.rules, shots::sweep_rules);
    shots::MapList list =
        shots::find_doom_maps(inputs.mods.empty() ? inputs.inner : inputs.mods, {}, {}, true);
    std::erase_if(list.maps, [&](const shots::MapSource& map) {
        return !is_worth_a_sweep(check, list, map.origin);
    });
    if (list.maps.empty())
        return;
    for (Finding& finding :
         sweep_maps(list, {.jobs = threads, .progress = start_progress}).batch.findings)
        if (std::ranges::count(shots::sweep_rules.rules, finding.rule) > 0)
            add_unless_known(check.findings, std::move(finding));
}

} // namespace mw::lint
