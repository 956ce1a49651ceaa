#pragma once

#include "image/illustration.hpp"
#include "lint/least_target.hpp"
#include "lint/maps.hpp"

namespace mw::lint {

// All that the rules can say of some inputs, whatever their families.
struct ModCheck {
    Findings findings;
    std::vector<Origin> checked;
    std::vector<const Rule*> rules; // Those that were looked for.
    std::vector<const Target*> targets;
    std::size_t files = 0;
    std::size_t maps = 0;
    std::size_t script_lines = 0;
    std::vector<std::string> gaps;           // What was left out: "without the game's data".
    std::optional<LeastTarget> least_target; // Of the mods of Doom or Doom II.
    std::vector<NamedPlan> plans;            // Only if the options ask for them.
};

ModCheck check_mods(const OpenInputs& inputs, MapCheckOptions options, int threads,
                    const StartProgress& start_progress = no_progress);

} // namespace mw::lint
