#pragma once

#include "base/number_range.hpp"
#include "shots/batch.hpp"

namespace mw::shots {

struct ShootOptions {
    Path output;
    std::optional<NumberRange> frames; // For animated PNGs of these counts.
    ShowMap show;                      // May be empty.
};

struct ShootResult {
    BatchResult batch;
    std::size_t maps = 0;
    std::size_t shots = 0;
    std::optional<double> coverage; // Of all the maps' surfaces together, if views were chosen.
};

// Writes a shot from each camera of each map.
ShootResult shoot(const MapList& list, const BatchOptions& batch_options,
                  const ShootOptions& options);

} // namespace mw::shots
