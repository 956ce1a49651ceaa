#pragma once

#include "base/system.hpp"
#include "report/report.hpp"

// What a project has decided about its findings: how much each rule matters, and which findings
// it has looked at and accepts.
namespace mw {

struct Grade {
    std::string rule;
    std::optional<Severity> severity; // None switches the rule off.
    int line = 0;
    bool tools_own = false; // From the running tool's table, so not meant for another tool.
};

// Covers the findings that match all the fields that are set.
struct Waiver {
    std::string rule;
    std::string file; // The end of a path, in any letter case. * and ? are wildcards.
    std::string object;
    std::optional<MapPosition> at;
    int line = 0;
    bool tools_own = false;
};

struct Policy {
    Origin origin;
    Path top = std::filesystem::current_path(); // The project's folder.
    std::vector<Grade> grades;                  // Later wins.
    std::vector<Waiver> waivers;
    std::vector<const Rule*> known_rules; // Any other name is a mistake.
};

// Grades and waives the findings, and adds findings about the policy itself. Unless `is_check`,
// errors stay as they are, since they mean that a job was not done.
void apply_policy(const Policy& policy, Report& report, bool is_check);

} // namespace mw
