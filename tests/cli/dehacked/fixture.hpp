#pragma once

#include "support/doom_maps.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

#include <nlohmann/json.hpp>

namespace mw::test {

inline const std::string patch_header = "Patch File for DeHackEd v3.0\nDoom version = 21\n\n";

using Lines = std::vector<std::string>;

// Thing 82 is the floor lamp, type 2028, whose only frame is 886. Frames 13 to 16 fire the pistol.
class Dehacked : public testing::Test {
protected:
    Outcome tool(std::string_view name, Lines arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return run(folder, name, arguments);
    }

    // Each as "error undefined-state".
    static Lines faults_in(const Outcome& outcome) {
        Lines faults;
        const nlohmann::json report = outcome.json();
        for (const nlohmann::json& finding : report.at("findings"))
            faults.push_back(fmt::format("{} {}", finding.at("severity").get<std::string>(),
                                         finding.at("rule").get<std::string>()));
        return faults;
    }

    Lines faults(const std::string& target, const std::string& text, Lines more = {}) const {
        folder.write("a.deh", patch_header + text);
        more.insert(more.begin(), {"check", "a.deh", "--target", target});
        return faults_in(tool("conc", more));
    }

    // Three rooms with a thing of that type in view of the start.
    static WadBuilder showing(int type) {
        doom::Map map = doom_rooms(3);
        map.things.push_back({.position = {200, 64}, .type = type});
        return map_wad(map);
    }

    Scratch folder;
};

} // namespace mw::test

#define SKIP_WITHOUT_FILE(path)                                                                    \
    if (!exists(mw::Path(path)))                                                                   \
    GTEST_SKIP() << mw::Path(path) << " is not installed"
