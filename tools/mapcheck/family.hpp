#pragma once

#include "cli/command.hpp"
#include "game/plan.hpp"
#include "lint/rule_group.hpp"

// What mapcheck needs of each family of games. One is added as a file and a row of families().
namespace mw::mapcheck {

struct CheckedMap {
    const Target* target = nullptr; // Null if the map could not be read.
    Findings findings;
    Plan plan;                        // Only if a Request wants it.
    std::vector<std::string> repairs; // What --fix did.
    Bytes mended;                     // The file after them, still to be written.
};

struct MapJob {
    Origin origin;
    // Runs on any thread. An Error that it throws becomes a finding.
    std::function<CheckedMap()> check;
};

struct Request {
    const cli::Arguments& arguments;
    // Each path that was named, and each archive inside a folder that was.
    std::vector<Archive> inputs;
    LoadOrder base;
    bool wants_plans = false;
};

struct MapFamily {
    std::vector<cli::Option> options; // Its own settings, which the project file can hold too.
    std::vector<RuleGroup> rules;
    // The family's maps among the inputs. Damage met on the way goes into `findings`. The request
    // outlives the jobs.
    std::vector<MapJob> (*find_maps)(const Request& request, Findings& findings);
};

const std::vector<MapFamily>& families();

MapFamily build_family();
MapFamily doom_family();
MapFamily wolf_family();

} // namespace mw::mapcheck
