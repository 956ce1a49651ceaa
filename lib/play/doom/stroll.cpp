#include "play/doom/stroll.hpp"

namespace mw::doom {
namespace {

class Stroll {
public:
    Stroll(const Playthrough& play, Landings landings)
        : play_(play), play_map_(play.play_map()), grid_(play_map_.grid), feet_(play_map_.blocks) {
        for (const Flood::Visit& arrival : play.player().arrivals())
            enter(arrival.cell, arrival.z);
        walk();
        for (const Deed& deed : play.deeds())
            if (deed.doer == Deed::player && deed.visit != Flood::none &&
                (landings == Landings::all ? is_done_by_hand(deed) : is_walked_over(deed)))
                enter_near(deed.visit);
        walk();
        if (landings == Landings::all)
            walk_from_items();
    }

    std::vector<Spot> spots;

private:
    bool is_walked_over(const Deed& deed) const {
        return deed.kind == Deed::line &&
               play_map_.specials[deed.index]->activation.way == Activation::walk &&
               !deed.ends_map && !is_teleporter(*play_map_.specials[deed.index]);
    }

    bool is_done_by_hand(const Deed& deed) const {
        return is_walked_over(deed) || deed.kind == Deed::key ||
               (deed.kind == Deed::line &&
                play_map_.specials[deed.index]->activation.way == Activation::use);
    }

    void walk_from_items() {
        for (int thing = 0; thing < std::ssize(play_map_.bodies); ++thing)
            if (play_map_.bodies[thing].kind == Body::item &&
                play_map_.spawns(thing, play_.skill()))
                if (const int visit = play_.player().visit_at(
                        grid_.nearest(play_map_.map.things[thing].position));
                    visit != Flood::none)
                    enter_near(visit);
        walk();
    }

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
        return play_map_.has_teleporter_near(from) && play_map_.teleports(from, to, play_.skill());
    }

    void enter(Cell cell, int z) {
        Feet& feet = feet_[cell];
        feet.offered = std::max(feet.offered, z);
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
};

} // namespace

std::vector<Spot> stroll(const Playthrough& play, Landings landings) {
    return Stroll(play, landings).spots;
}

} // namespace mw::doom
