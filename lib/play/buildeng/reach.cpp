#include "play/buildeng/reach.hpp"

#include "target/buildeng/duke_tiles.hpp"
#include "target/buildeng/games.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace mw::build {
namespace {

// Duke3D's player, in z units.
constexpr int crouching_height = 16 * 256;
constexpr int highest_jump = 80 * 256;

bool moves_player(const Sprite& sprite) {
    return sprite.picnum == duke::tile::effector &&
           (sprite.lotag == duke::se::teleporter || sprite.lotag == duke::se::warp_lift ||
            sprite.lotag == duke::se::arrival);
}

// Breakable, or switched off.
bool may_give_way(const Wall& wall) {
    using namespace duke::tile;
    constexpr int tiles[] = {glass, stained_glass, force_field, big_force_field};
    return wall.has(Wall::masked) && std::ranges::count(tiles, wall.overpicnum) > 0;
}

class SectorFlood {
public:
    explicit SectorFlood(const Level& level)
        : level_(level), map_(level.map()), is_listed_(map_.sectors.size()),
          // Only Duke3D's tags are known, so in other games any sector may be a door or a lift.
          may_move_(map_.sectors.size(), !build_game(level.assets().target()).has_duke_tags),
          has_footholds_(map_.sectors.size()) {
        for (int sector = 0; sector < std::ssize(map_.sectors); ++sector)
            if (duke::is_operable(type_of(sector)))
                may_move_[sector] = true;
        for (const Sprite& sprite : map_.sprites) {
            if (!map_.has_sector(sprite.sectnum))
                continue;
            if (sprite.picnum == duke::tile::effector)
                may_move_[sprite.sectnum] = true;
            if (sprite.has(Sprite::blocking))
                has_footholds_[sprite.sectnum] = true;
            if (moves_player(sprite)) {
                channels_.emplace(sprite.sectnum, sprite.hitag);
                exits_[sprite.hitag].push_back(sprite.sectnum);
            }
        }
    }

    Reach run() {
        reach(find_sector(map_, map_.start.position, map_.start.sectnum).value_or(0));
        spread(true);
        const auto reached = std::ssize(sectors_);
        for (const auto& [sector, channel] : channels_)
            reach(sector);
        spread(false);
        return {{sectors_.begin(), sectors_.begin() + reached},
                {sectors_.begin() + reached, sectors_.end()}};
    }

private:
    int type_of(int sector) const { return duke::sector_type(map_.sectors[sector].lotag); }

    void reach(int sector) {
        if (map_.has_sector(sector) && !is_listed_[sector]) {
            is_listed_[sector] = true;
            sectors_.push_back(sector);
        }
    }

    bool lets_player_through(int from, const Wall& wall) const {
        const int to = wall.nextsector;
        if (!map_.has_sector(to) || (wall.has(Wall::blocking) && !may_give_way(wall)))
            return false;
        const Vec2 middle = (to_vec(wall.start) + to_vec(end_of(map_, wall))) * 0.5;
        const auto z = [&](int sector, Side side) {
            return plane_of(map_, sector, side).z_at(middle);
        };
        const auto is_lift = [&](int sector) {
            return type_of(sector) >= duke::st::first_lift &&
                   type_of(sector) <= duke::st::last_lift;
        };
        const double drop = z(to, Side::floor) - z(from, Side::floor);
        if (drop > deadly_fall && type_of(to) != duke::st::water_surface && !is_lift(from) &&
            !is_lift(to))
            return false;
        if (may_move_[from] || may_move_[to])
            return true;
        const double gap = std::min(z(from, Side::floor), z(to, Side::floor)) -
                           std::max(z(from, Side::ceiling), z(to, Side::ceiling));
        return gap >= crouching_height && (-drop <= highest_jump || has_footholds_[from] ||
                                           type_of(from) == duke::st::underwater);
    }

    void spread(bool on_foot) {
        for (std::size_t next = 0; next != sectors_.size();) { // The list grows as it is read.
            const int sector = sectors_[next++];
            for (const int index : walls_of(map_, sector))
                if (const Wall& wall = map_.walls[index];
                    !wall.has(Wall::one_way) && (!on_foot || lets_player_through(sector, wall)))
                    reach(wall.nextsector);
            const auto reach_all = [&](std::span<const int> sectors) {
                for (const int other : sectors)
                    reach(other);
            };
            for (const Side side : both_sides)
                if (const auto bunch = bunch_of(map_, sector, side))
                    reach_all(level_.sectors_of(*bunch, opposite(side)));
            for (auto [at, end] = channels_.equal_range(sector); at != end; ++at)
                reach_all(std::exchange(exits_[at->second], {}));
        }
    }

    const Level& level_;
    const Map& map_;
    std::vector<int> sectors_;
    std::vector<bool> is_listed_;
    std::vector<bool> may_move_;
    std::vector<bool> has_footholds_;       // Solid sprites, which may be stairs or a bridge.
    std::multimap<int, int> channels_;      // The hitags of each sector's teleporters,
    std::map<int, std::vector<int>> exits_; // and the sectors that each leads to.
};

} // namespace

Reach reach_of(const Level& level) {
    return SectorFlood(level).run();
}

} // namespace mw::build
