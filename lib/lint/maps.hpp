#pragma once

#include "base/progress.hpp"
#include "lint/map_jobs.hpp"

namespace mw::lint {

struct CheckedMaps {
    std::vector<CheckedMap> maps;
    Findings findings; // About the data that maps share.
};

// Every map of the inputs, once each, whatever its family.
CheckedMaps check_maps(const OpenInputs& inputs, MapCheckOptions options, int threads,
                       const StartProgress& start_progress = no_progress);

// A finding for each input that gave neither a map nor a reason why not.
Findings inputs_without_maps(const OpenInputs& inputs, const CheckedMaps& checked);

// Those of each family's maps, and of finding them.
std::vector<RuleGroup> map_rules();

} // namespace mw::lint
