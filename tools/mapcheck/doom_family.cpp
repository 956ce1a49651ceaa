#include "family.hpp"

#include "cli/mod_options.hpp"
#include "game/doom/open_mods.hpp"
#include "lint/doom_map.hpp"

#include <algorithm>

namespace mw::mapcheck {
namespace {

const Rule names_not_checked{"names-not-checked", Severity::note,
                             "Without the game's data, no texture counts as unknown.",
                             "Pass the IWAD, and any packs that the maps need, with --base."};

CheckedMap check_doom_map(const doom::FoundMap& found, bool knows_every_texture,
                          const Request& request) {
    const doom::Map map = doom::read_map(found.lumps);
    CheckedMap result{&found.mod->target(), lint::check_doom_map(map, found, knows_every_texture)};
    if (request.wants_plans)
        result.plan = plan_of(map);
    return result;
}

std::string place_of(const Origin& origin) {
    return Origin{Path(origin.file).lexically_normal().generic_string(), origin.entry}.describe();
}

std::vector<MapJob> find_doom_maps(const Request& request, Findings& findings) {
    std::vector<MapJob> jobs;
    std::optional<Origin> first_unchecked;
    // A folder's WADs come again as inputs of their own, and their damage was reported on opening.
    std::set<std::string> seen;
    for (const Finding& finding : findings)
        seen.insert(place_of(finding.origin));
    for (const Archive& input : request.inputs) {
        if (seen.contains(place_of({input.path().string()})))
            continue;
        Findings damage;
        std::vector<doom::FoundMap> maps;
        for (const auto& mod :
             doom::open_mods(input, request.base, cli::mod_options(request.arguments), damage))
            for (const doom::FoundMap& found : mod->maps()) {
                maps.push_back(found);
                append(damage, mod->texture_findings());
            }
        for (const doom::FoundMap& found : maps) {
            if (input.kind() == ArchiveKind::folder)
                seen.insert(place_of({found.origin.file}));
            if (!seen.insert(place_of(found.origin)).second)
                continue;
            const bool knows_every_texture = found.mod->knows_every_texture();
            if (!knows_every_texture && !first_unchecked)
                first_unchecked = {input.path().string()};
            jobs.push_back({found.origin, [found, knows_every_texture, &request] {
                                return check_doom_map(found, knows_every_texture, request);
                            }});
        }
        for (Finding& finding : damage)
            if (seen.insert(place_of(finding.origin)).second)
                findings.push_back(std::move(finding));
    }
    if (first_unchecked)
        findings.push_back({&names_not_checked, *first_unchecked,
                            "the names of textures and flats were not checked; pass the IWAD and "
                            "any packs with --base"});
    return jobs;
}

} // namespace

MapFamily doom_family() {
    static constexpr const Rule* data_rules[] = {&names_not_checked};
    MapFamily family{{}, lint::doom_rule_groups(), find_doom_maps};
    family.rules.push_back({"Doom: game data", data_rules});
    return family;
}

} // namespace mw::mapcheck
