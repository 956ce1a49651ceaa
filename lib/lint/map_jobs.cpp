#include "lint/map_jobs.hpp"

#include "base/outputs.hpp"
#include "buildeng/map_file.hpp"
#include "lint/build_repair.hpp"
#include "lint/doom_map.hpp"
#include "lint/wolf_map.hpp"

#include <algorithm>

namespace mw::lint {

const Rule not_fixed{
    "not-fixed", Severity::note, "--fix could not rewrite a map that it would have fixed.",
    "Only map files of version 7, 8 and 9 are rewritten, and never inside an archive or if they "
    "are read-only. Extract the map and run --fix on the file."};

const Rule names_not_checked{"names-not-checked", Severity::note,
                             "Without the game's data, no texture counts as unknown.",
                             "Pass the IWAD, and any packs that the maps need, with --base."};

const Rule vswap_not_found{
    "vswap-not-found", Severity::note, "The maps were checked without their art.",
    "No wall or sprite counts as missing then. Put VSWAP beside the maps, or pass the game's "
    "folder with --base."};

namespace {

// Throws, with the reason, if the file must be left as it is.
void save_repaired(const build::Map& repaired, const Blob& original) {
    const Origin& origin = original.origin();
    if (!origin.entry.empty())
        fail("not changed, since it is in an archive");
    if (!build::can_write(repaired))
        fail("not changed, since it is not of version 7, 8 or 9");
    FileEdit edit(origin.file);
    if (read_file(edit.path()).text() != original.text())
        fail("not changed, since another program has just saved it");
    edit.write(build::write_map(repaired));
}

void fix(build::Map& map, const Blob& file, const MapContext& setting, CheckedMap& result) {
    build::Map repaired = map;
    std::vector<std::string> repairs = repair_build_map(repaired, setting);
    if (repairs.empty())
        return;
    try {
        save_repaired(repaired, file);
        map = std::move(repaired);
        result.repairs = std::move(repairs);
    } catch (const Error& error) {
        result.findings.push_back({&not_fixed, file.origin(), error.cause()});
    }
}

CheckedMap check_build_file(const ArchivedFile& file, const build::Mod& holder,
                            MapCheckOptions options) {
    const Blob bytes = file.read();
    build::Map map = build::read_map(bytes);
    const build::Mod& mod = holder.for_map(map);
    CheckedMap result{.target = &mod.target()};

    MapContext setting{&mod.target(), mod.known_tiles()};
    if (const build::GameScript* script = mod.con().game()) {
        for (const auto& [tile, actor] : script->program.actors)
            setting.scripted_tiles.insert(setting.scripted_tiles.end(), tile);
        setting.scripted_channels = script->program.channels;
    }
    if (map.is_blood()) {
        setting.resources = &mod.resources();
        setting.needs_exit = mod.episodes().levels_with_exit.contains(Name(file.name()));
    }
    std::optional<build::TileSet> with_own_art;
    if (setting.tiles != nullptr && mod.files().find(build::map_art_name(file.name(), 0))) {
        setting.tiles = &with_own_art.emplace(*setting.tiles);
        add_map_tiles(*with_own_art, file.name(), mod.files(), mod.target(), result.findings);
    }
    if (options.fix)
        fix(map, bytes, setting, result);
    append(result.findings, check_build_map(map, bytes.origin(), setting));
    if (options.plans)
        result.plan = plan_of(map);
    return result;
}

void add_route(CheckedMap& result, doom::LumpName name, const doom::Walkthrough& walkthrough) {
    Route route{fmt::format("{}", name), doom::names_of_skills(walkthrough.skills),
                doom::on_skills(walkthrough.skills)};
    Plan::Route drawn{"Route" + doom::on_skills(walkthrough.skills), walkthrough.ways};
    for (const doom::RouteStep& step : walkthrough.steps) {
        route.steps.push_back({step.message, step.objects});
        drawn.stops.push_back({step.place, step.message});
    }
    result.routes.push_back(std::move(route));
    if (!result.plan.route)
        result.plan.route = std::move(drawn);
}

CheckedMap check_doom_lumps(const doom::FoundMap& found, MapCheckOptions options) {
    const doom::Map map = doom::read_map(found);
    PlayedMap played;
    CheckedMap result{.target = &found.mod->target(),
                      .findings =
                          check_doom_map(map, found, found.mod->knows_every_texture(),
                                         options.plans || options.routes ? &played : nullptr)};
    if (options.plans) {
        result.plan = plan_of(map);
        result.plan.unreached = std::move(played.unreached);
    }
    if (options.routes)
        for (const doom::Walkthrough& walkthrough : played.routes)
            add_route(result, found.name, walkthrough);
    return result;
}

CheckedMap check_wolf_slot(const wolf::Mod& mod, const wolf::Vswap* vswap, wolf::MapSlot slot,
                           MapCheckOptions options) {
    const wolf::Level level(mod.maps().read(slot), mod.engine());
    const Origin origin = mod.maps().origin(slot);
    CheckedMap result{.target = &mod.target(),
                      .findings = check_wolf_map(level, slot.index, origin, vswap),
                      .plan = options.plans ? plan_of(level) : Plan()};
    if (options.counts)
        result.findings.push_back(count_wolf_map(level, origin));
    return result;
}

} // namespace

std::vector<MapJob> map_jobs(const build::Mod& mod, MapCheckOptions options, Findings& findings) {
    std::vector<MapJob> jobs;
    for (const ArchivedFile& file : mod.maps())
        jobs.push_back({file.origin(),
                        [&file, &mod, options] { return check_build_file(file, mod, options); }});
    // A damaged file explains the tiles that are then missed. Other faults are no map's.
    if (!jobs.empty() && mod.known_tiles() != nullptr) {
        append(findings, mod.damage());
        append(findings, mod.assets().colour_findings());
    }
    return jobs;
}

std::vector<MapJob> map_jobs(const doom::Mod& mod, MapCheckOptions options, Findings& findings) {
    std::vector<MapJob> jobs;
    for (const doom::FoundMap& found : mod.maps())
        jobs.push_back(
            {found.origin, [found, options] { return check_doom_lumps(found, options); }});
    if (!jobs.empty())
        append(findings, mod.texture_findings());
    return jobs;
}

std::vector<MapJob> map_jobs(const wolf::Mod& mod, MapCheckOptions options, Findings& findings) {
    std::span<const wolf::MapSlot> slots;
    const wolf::Vswap* vswap = nullptr;
    try {
        slots = mod.maps().slots();
        vswap = mod.vswap();
        if (vswap == nullptr)
            findings.push_back(
                {&vswap_not_found, mod.files().maps.origin(),
                 "there is no VSWAP beside it or in --base, so its art was not checked"});
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    std::vector<MapJob> jobs;
    for (const wolf::MapSlot slot : slots)
        jobs.push_back({mod.maps().origin(slot), [&mod, vswap, slot, options] {
                            return check_wolf_slot(mod, vswap, slot, options);
                        }});
    return jobs;
}

} // namespace mw::lint
