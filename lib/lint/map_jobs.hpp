#pragma once

#include "game/open_mods.hpp"
#include "game/plan.hpp"

#include <functional>

// What checking maps needs of each family.
namespace mw::lint {

struct MapCheckOptions {
    bool plans = false;
    bool fix = false;    // Repair Build maps in place.
    bool counts = false; // Say what each Wolfenstein map holds.
    bool routes = false; // Say how each Doom map is finished.
};

// The actions that finish a map, in order.
struct Route {
    struct Step {
        std::string message;
        std::vector<Object> objects;
    };

    std::string map;
    std::vector<std::string> skills;
    std::string on_skills; // " on easy", or nothing if it serves for all.
    std::vector<Step> steps;
};

struct CheckedMap {
    Origin origin;
    const Target* target = nullptr; // Null if the map could not be read.
    Findings findings;
    Plan plan;                        // Only if the options ask for it.
    std::vector<std::string> repairs; // What was fixed.
    std::vector<Route> routes;        // Only if the options ask for them.
};

struct MapJob {
    Origin origin;
    // Runs on any thread, for as long as the mod lives. Throws if the map cannot be read.
    std::function<CheckedMap()> run;
};

// A job for each of a mod's maps. What is wrong with the data that they share goes to `findings`.
std::vector<MapJob> map_jobs(const build::Mod& mod, MapCheckOptions options, Findings& findings);
std::vector<MapJob> map_jobs(const doom::Mod& mod, MapCheckOptions options, Findings& findings);
std::vector<MapJob> map_jobs(const wolf::Mod& mod, MapCheckOptions options, Findings& findings);

extern const Rule not_fixed;
extern const Rule names_not_checked;
extern const Rule vswap_not_found;

} // namespace mw::lint
