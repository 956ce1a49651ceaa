#include "target/target.hpp"

#include "target/buildeng/ports.hpp"
#include "target/doom/doomsday.hpp"
#include "target/doom/ports.hpp"
#include "target/named_row.hpp"
#include "target/wolf/games.hpp"

#include <algorithm>
#include <vector>

namespace mw {

std::span<const Target> all_targets() {
    static const std::vector<Target> targets = [] {
        std::vector<Target> all;
        const auto add = [&](auto records) {
            for (const auto* record : records) // A port of several games has a record for each.
                if (std::ranges::count(all, record->target.name, &Target::name) == 0)
                    all.push_back(record->target);
        };
        add(build_ports());
        add(doom_ports());
        add(wolf_games());
        return all;
    }();
    return targets;
}

const Target& target_of(Port port) {
    if (port == doomsday_target.port)
        return doomsday_target;
    if (port == complevel_vanilla_port.target.port)
        return complevel_vanilla_port.target;
    const auto target = std::ranges::find(all_targets(), port, &Target::port);
    if (target != all_targets().end())
        return *target;
    for (const BuildPort* record : build_ports())
        if (record->target.port == port)
            return record->target;
    fail("port {} has no record", static_cast<int>(port));
}

const Target& target_named(std::string_view name) {
    return named_row(all_targets(), name, "target", "targets");
}

const Target& choose_target(Family family, const Target* requested) {
    if (requested != nullptr && requested->family == family)
        return *requested;
    return *std::ranges::find(all_targets(), family, &Target::family);
}

} // namespace mw
