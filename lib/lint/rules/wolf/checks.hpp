#pragma once

#include "base/severity.hpp"
#include "lint/wolf_map.hpp"
#include "play/wolf/sight.hpp"

namespace mw::lint {

// The cells that share a fault, which is reported once, at the first.
using Cells = std::vector<wolf::Cell>;

// One Wolfenstein map under inspection.
struct WolfCheck {
    const wolf::Level& level;
    int slot;
    const Origin& origin;
    const wolf::Vswap* vswap;
    wolf::Reach reach{level};
    wolf::Sight sight{level, reach};
    Findings findings;

    // The message is `subject`, where it is, and `rest`. The objects are the cells, then `codes`.
    // The result lasts until the next report.
    Finding& report(const Rule& rule, const Cells& cells, std::string_view subject,
                    std::string_view rest, std::vector<Object> codes = {});
    Finding& report(const Rule& rule, std::string message);
};

struct WolfChecks {
    RuleGroup group;
    void (*run)(WolfCheck&);
};

extern const WolfChecks wolf_limit_checks;
extern const WolfChecks wolf_art_checks;
extern const WolfChecks wolf_floor_checks;
extern const WolfChecks wolf_object_checks;
extern const WolfChecks wolf_route_checks;

extern const Rule filler_map;

} // namespace mw::lint
