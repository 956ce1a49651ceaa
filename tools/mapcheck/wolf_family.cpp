#include "family.hpp"

#include "cli/mod_options.hpp"
#include "game/wolf/data_files.hpp"
#include "game/wolf/engine.hpp"
#include "lint/wolf_map.hpp"

#include <set>

namespace mw::mapcheck {
namespace {

constexpr cli::Option counts_option{
    "--counts", "", "Wolfenstein: also count each map's walls, doors, objects and enemies"};

const Rule companion_file{
    "companion-file", Severity::note, "A file that was named holds no map itself.",
    "MAPHEAD and VSWAP are read together with the GAMEMAPS or MAPTEMP beside them."};
const Rule vswap_not_found{
    "vswap-not-found", Severity::note, "The maps were checked without their art.",
    "No wall or sprite counts as missing then. Put VSWAP beside the maps, or pass the game's "
    "folder with --base."};

// What the maps of one set are played with.
struct WolfMod {
    WolfEngine engine;
    wolf::MapSet maps;
    std::optional<wolf::Vswap> vswap;
};

CheckedMap check_slot(const WolfMod& mod, wolf::MapSlot slot, const Request& request) {
    const wolf::Level level(mod.maps.read(slot), mod.engine);
    const Origin origin = mod.maps.origin(slot);
    CheckedMap result{mod.engine.target, lint::check_wolf_map(level, slot.index, origin,
                                                              mod.vswap ? &*mod.vswap : nullptr)};
    if (request.arguments.has(counts_option))
        result.findings.push_back(lint::count_wolf_map(level, origin));
    if (request.wants_plans)
        result.plan = plan_of(level);
    return result;
}

// Null if there are no maps to be had.
std::shared_ptr<const WolfMod> load_wolf_mod(const wolf::DataFiles& files, const Request& request,
                                             Findings& findings) {
    const WolfEngine engine = wolf::engine_for(files.target(request.arguments.requested_target()),
                                               cli::mod_options(request.arguments));
    std::shared_ptr<WolfMod> mod;
    try {
        mod = std::make_shared<WolfMod>(WolfMod{engine, wolf::MapSet(files)});
        if (files.vswap)
            mod->vswap.emplace(files.vswap->read());
        else
            findings.push_back({&vswap_not_found, files.maps.origin(),
                                "there is no VSWAP beside it or in --base, so its art was not "
                                "checked"});
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
    }
    return mod;
}

std::vector<MapJob> find_wolf_maps(const Request& request, Findings& findings) {
    std::vector<MapJob> jobs;
    std::set<std::string> taken;
    for (const Archive& input : request.inputs) {
        for (const wolf::DataFiles& files : wolf::find_data_files(input, request.base)) {
            if (input.kind() == ArchiveKind::loose_file
                    ? !same_file(input.path(), files.maps.archive.path())
                    : input.path() != files.maps.archive.path())
                findings.push_back({&companion_file,
                                    {input.path().string()},
                                    fmt::format("it was read with the maps of {}",
                                                files.maps.origin().describe())});
            if (!taken.insert(files.maps.origin().describe()).second)
                continue;
            if (const auto mod = load_wolf_mod(files, request, findings))
                for (const wolf::MapSlot slot : mod->maps.slots())
                    jobs.push_back({mod->maps.origin(slot), [mod, slot, &request] {
                                        return check_slot(*mod, slot, request);
                                    }});
        }
    }
    return jobs;
}

} // namespace

MapFamily wolf_family() {
    static constexpr const Rule* file_rules[] = {&companion_file, &vswap_not_found};
    MapFamily family{{cli::wall_animation_option, cli::wolf_limit_option, counts_option},
                     lint::wolf_rules(),
                     find_wolf_maps};
    family.rules.push_back({"Wolfenstein: files", file_rules});
    return family;
}

} // namespace mw::mapcheck
