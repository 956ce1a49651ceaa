#include "play/doom/sight/footing.hpp"

#include "play/doom/stroll.hpp"

#include <algorithm>

namespace mw::doom {

Footing::Footing(const Play& play) : grid_(play.play_map().grid), feet_(play.play_map().blocks) {
    for (const auto& [skills, playthrough] : play.by_skills())
        for (const auto& [cell, z] : stroll(playthrough, Landings::all)) {
            const Footprint& footprint = grid_.footprint(cell);
            const int lowest =
                widest_gap(grid_.sectors(footprint, footprint.sure), playthrough.travels()).floor;
            const Heights known = feet_[cell].value_or(Heights{lowest, z});
            feet_[cell] = Heights{std::min(known.floor, lowest), std::max(known.ceiling, z)};
        }
    for (int block = 0; block < play.play_map().blocks.count(); ++block)
        for (int place = 0; feet_.has_block(block) && place < Grid::cells_per_block; ++place)
            if (const Cell cell = block * Grid::cells_per_block + place; feet_at(cell))
                cells_.push_back(cell);
}

} // namespace mw::doom
