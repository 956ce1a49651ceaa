#include "play/doom/stroll.hpp"

#include "play/doom/touch.hpp"

namespace mw::doom {
namespace {

bool takes_players_away(const SpecialLine& special) {
    return special.activation.way == Activation::walk && special.activation.by_players &&
           (special.trigger == nullptr || is_teleporter(special));
}

class Stroll {
public:
    explicit Stroll(const Playthrough& play)
        : play_(play), play_map_(play.play_map()), grid_(play_map_.grid), feet_(play_map_.blocks),
          has_way_out_(play_map_.blocks.count()) {
        for (int block = 0; block < play_map_.blocks.count(); ++block)
            has_way_out_[block] =
                std::ranges::any_of(play_map_.specials_near(block), [&](int line) {
                    return takes_players_away(*play_map_.specials[line]);
                });
        for (const Flood::Visit& visit : play.player().visits())
            if (visit.from < 0)
                enter(visit.cell, visit.z);
        walk();
        // Where there is something to do, the mapper meant a player to come, if only by a leap.
        for (const Deed& deed : play.deeds())
            if (deed.doer == Deed::player && deed.visit != Flood::none && deed.kind == Deed::line &&
                play_map_.specials[deed.index]->activation.way == Activation::walk &&
                !takes_players_away(*play_map_.specials[deed.index]))
                enter_near(deed.visit);
        walk();
    }

    std::vector<Spot> spots;

private:
    void enter_near(int index) {
        const Flood& player = play_.player();
        const Flood::Visit& visit = player.visits()[index];
        grid_.for_each_in(box_about(grid_.centre(visit.cell), Grid::step), [&](Cell cell, Vec2) {
            if (player.reached(cell) && player.visits()[player.visit_at(cell)].z == visit.z)
                enter(cell, visit.z);
        });
    }

    void walk() {
        for (; walked_ < spots.size(); ++walked_) {
            const auto [cell, z] = spots[walked_];
            play_map_.spend(10);
            for (const Cell beside : grid_.beside(cell))
                if (z > feet_[beside].offered && !is_taken_away(cell, beside))
                    enter(beside, z);
        }
    }

    struct Feet {
        int offered = INT_MIN;
        int z = INT_MIN;
    };

    bool is_taken_away(Cell from, Cell to) const {
        if (!has_way_out_[Grid::block_of(from)])
            return false;
        const Segment step{grid_.centre(from), grid_.centre(to)};
        return std::ranges::any_of(play_map_.specials_near(Grid::block_of(from)), [&](int line) {
            const Segment segment = play_map_.segment(line);
            return takes_players_away(*play_map_.specials[line]) &&
                   segment.box_distance(step.end) < Grid::sure_radius &&
                   segment.distance_ahead(step.start) > 0 && segment.distance_ahead(step.end) <= 0;
        });
    }

    void enter(Cell cell, int z) {
        Feet& feet = feet_[cell];
        feet.offered = z;
        const Footprint& footprint = grid_.footprint(cell);
        if ((footprint.tight_on & play_.skill()) != 0)
            return;
        const std::span<const int> sectors = grid_.sectors(footprint, footprint.sure);
        const std::optional<int> stands =
            standing_height(sectors, footprint.sure, play_.travels(), z);
        if (stands && *stands > feet.z) {
            feet.z = *stands;
            spots.push_back({cell, feet.z});
        }
    }

    const Playthrough& play_;
    const PlayMap& play_map_;
    const Grid& grid_;
    CellMap<Feet> feet_;
    std::size_t walked_ = 0;
    std::vector<bool> has_way_out_; // By block.
};

} // namespace

std::vector<Spot> stroll(const Playthrough& play) {
    return Stroll(play).spots;
}

} // namespace mw::doom
