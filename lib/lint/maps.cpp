#include "lint/maps.hpp"

#include "base/parallel.hpp"
#include "lint/build_map.hpp"
#include "lint/doom_map.hpp"
#include "lint/wolf_map.hpp"

#include <algorithm>
#include <set>

namespace mw::lint {
namespace {

const Rule no_maps{"no-maps", Severity::warning, "A folder or archive holds no map.",
                   "Nothing in it was checked. Check the path."};

constexpr const Rule* rules_of_finding_maps[] = {&no_maps, &not_fixed, &names_not_checked,
                                                 &wolf::companion_file, &vswap_not_found};

std::string normal(const std::string& file) {
    return Path(file).lexically_normal().generic_string();
}

std::vector<MapJob> list_jobs(const OpenInputs& inputs, MapCheckOptions options,
                              Findings& findings) {
    std::vector<MapJob> jobs;
    // A file that is named along with its folder must not be checked, or fixed, twice.
    std::set<std::pair<std::string, std::string>> taken;
    const auto add = [&](auto Mods::*family) {
        for (const Mods* mods : {&inputs.mods, &inputs.inner})
            for (const auto& mod : mods->*family)
                for (MapJob& job : map_jobs(*mod, options, findings))
                    if (taken.emplace(normal(job.origin.file), job.origin.entry).second)
                        jobs.push_back(std::move(job));
    };
    add(&Mods::build);
    add(&Mods::doom);
    add(&Mods::wolf);
    drop_repeats(findings);
    return jobs;
}

// Once for the whole run, since one --base answers it.
void note_unchecked_names(const OpenInputs& inputs, Findings& findings) {
    for (const Mods* mods : {&inputs.mods, &inputs.inner})
        for (const auto& mod : mods->doom)
            if (const auto maps = mod->maps(); !maps.empty() && !mod->knows_every_texture()) {
                const auto holder =
                    std::ranges::find_if(inputs.archives, [&](const Archive& input) {
                        return maps[0].origin.file.starts_with(input.path().generic_string());
                    });
                findings.push_back(
                    {&names_not_checked,
                     {holder == inputs.archives.end() ? maps[0].origin.file
                                                      : holder->path().string()},
                     fmt::format("the names of textures and flats were not checked; {}",
                                 mod->is_unbuilt() ? "build the WAD, and check that"
                                                   : "pass the IWAD and any packs with --base")});
                return;
            }
}

CheckedMap run(const MapJob& job) {
    CheckedMap result;
    try {
        result = job.run();
    } catch (const Error& error) {
        result.findings = {unreadable(error)};
    }
    result.origin = job.origin;
    std::ranges::stable_sort(result.findings, std::greater(), &Finding::severity);
    return result;
}

} // namespace

CheckedMaps check_maps(const OpenInputs& inputs, MapCheckOptions options, int threads,
                       const StartProgress& start_progress) {
    CheckedMaps checked;
    const std::vector<MapJob> jobs = list_jobs(inputs, options, checked.findings);
    note_unchecked_names(inputs, checked.findings);
    const auto advance = start_progress(jobs.size(), "maps");
    checked.maps = parallel_map(jobs, threads, [&](const MapJob& job) {
        CheckedMap map = run(job);
        advance();
        return map;
    });
    return checked;
}

Findings inputs_without_maps(const OpenInputs& inputs, const CheckedMaps& checked) {
    std::set<std::string> sources;
    for (const CheckedMap& map : checked.maps)
        sources.insert(normal(map.origin.file));
    for (const Findings* findings : {&inputs.findings, &checked.findings})
        for (const Finding& finding : *findings)
            sources.insert(normal(finding.origin.file));

    Findings findings;
    for (const Archive& input : inputs.archives) {
        const Origin origin{input.path().string()};
        const auto is_source = [&](const Entry& entry) {
            return sources.contains(normal(input.origin(entry).file));
        };
        if (sources.contains(normal(origin.file)) ||
            std::ranges::any_of(input.entries(), is_source))
            continue;
        if (input.kind() == ArchiveKind::loose_file)
            findings.push_back({&unreadable_file, origin, "neither a map nor an archive"});
        else
            findings.push_back({&no_maps, origin, "holds no map, so nothing in it was checked"});
    }
    return findings;
}

std::vector<RuleGroup> map_rules() {
    std::vector<RuleGroup> groups{{"Finding and fixing maps", rules_of_finding_maps}};
    for (const auto& family : {build_rules(), doom_rule_groups(), wolf_rules()})
        groups.insert(groups.end(), family.begin(), family.end());
    return groups;
}

} // namespace mw::lint
