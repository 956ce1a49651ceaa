#pragma once

#include "doom/areas.hpp"
#include "doom/movers.hpp"
#include "doom/nodes.hpp"
#include "play/doom/blockmap.hpp"
#include "play/doom/bodies.hpp"
#include "play/doom/grid.hpp"
#include "target/doom/activation.hpp"

#include <cstdint>

namespace mw::doom {

// Thrown by any part of the model once a map has had its share of work or memory.
struct TooMuchWork {};

// A line that does something when it is triggered.
struct SpecialLine {
    Activation activation;
    const Trigger* trigger; // Null for an exit.
};

bool is_teleporter(const SpecialLine& special);

// What the model needs to know of the game and the port.
struct PlayRules {
    LumpName slot; // The map's name, which tells what its bosses do.
    // If given, they take the place of the slot's own, but not of a Keen's or a brain's.
    std::optional<std::vector<BossAction>> bosses;
    bool with_boom = true;
    bool with_mbf21 = false;
    bool with_blasts = true; // Whether an arch-vile's may lead to the exit or a secret.
    TextureHeight height_of = [](LumpName) { return 0; };
    std::function<Body(int type)> body_of;
};

// A map in Doom's binary format, laid out for the questions that play asks on any skill. It fills
// in its grid as it is asked, so it belongs to one thread.
class PlayMap {
public:
    PlayMap(const Map& played, const MapLinks& its_links, const NodeTree& its_tree,
            std::span<const Trigger> its_triggers, PlayRules its_rules);
    PlayMap(const PlayMap&) = delete;

    Segment segment(int line) const { return segment_of(map, line); }
    // Whether nothing can ever pass or be seen through it.
    bool is_solid(int line) const { return !map.is_sound_side(map.lines[line].sides[1]); }
    // Whether it is solid, or has a flag that stops such a body. Any but a monster is a player.
    bool blocks_way(int line, Body::Kind kind = Body::other) const;
    // Of a side that the line has.
    int sector_of(int line, int side) const {
        return map.sides[map.lines[line].sides[side]].sector;
    }
    // The engine finds one even in the void.
    int sector_at(Vec2 point) const { return sector_at(point, tree.root); }
    int sector_at(Vec2 point, const Branch& within) const {
        spend(tree_depth_ / 8);
        return tree.subsector_at(point, within)->sector;
    }
    std::optional<Face> area_at(Vec2 point) const;
    std::optional<Face> area_of_thing(int thing) const {
        return area_at(map.things[thing].position);
    }
    Face area_beyond(Face face) const { return areas.area_of(face ^ 1); }
    bool spawns(int thing, int skills) const {
        return (map.things[thing].skills & skills) != 0 && map.things[thing].in_single_player;
    }

    // Those that come within Grid::support_radius of the block.
    std::span<const int> lines_in(int block) const { return lines_[block]; }
    // The special lines that a player in the block might walk over or use.
    std::span<const int> specials_near(int block) const { return specials_near_[block]; }
    // The solid things that a box in the block might touch.
    std::span<const int> solids_in(int block) const { return solids_[block]; }

    // Whether `holds` for a line that a box overlaps. It may be asked twice of one line.
    template <typename Test>
    bool any_line_under(Vec2 centre, double radius, Test holds) const {
        bool found = false;
        const double beyond = std::max(radius - Grid::support_radius, 0.0);
        blocks.for_each_in(box_about(centre, beyond), [&](int block) {
            spend(lines_[block].size());
            found = found || std::ranges::any_of(lines_[block], [&](int line) {
                        return segment(line).box_distance(centre) < radius && holds(line);
                    });
        });
        return found;
    }
    // The same for the lines that a ray crosses.
    template <typename Test>
    bool any_line_across(const Segment& ray, Test holds) const {
        bool found = false;
        blocks.for_each_along(ray, 0, [&](int block) {
            if (found)
                return;
            spend(1 + lines_[block].size());
            found = std::ranges::any_of(
                lines_[block], [&](int line) { return ray.crosses(segment(line)) && holds(line); });
        });
        return found;
    }
    // Whether a player's box is clear of walls and impassable lines.
    bool fits(Vec2 centre, double radius) const;

    // The teleport destinations in sectors with the tag, in the order that the engine tries them.
    std::span<const int> landings(int tag) const;
    // The thing at which a teleporter's users arrive on a skill.
    std::optional<int> landing(int tag, int skill) const;
    // The other two-sided line that has a line teleporter's tag.
    std::optional<int> far_line(int line) const;

    bool has_teleporter_near(Cell cell) const { return has_teleporter_[Grid::block_of(cell)] != 0; }
    // Whether a player who steps from one cell to the next is teleported, or leaves the map.
    bool teleports(Cell from, Cell to, int skill) const;

    // Counts small steps of work, and throws TooMuchWork when there have been too many.
    void spend(std::size_t steps) const {
        if ((work_left_ -= static_cast<std::int64_t>(steps)) < 0)
            throw TooMuchWork();
    }

    const Map& map;
    const MapLinks& links;
    const NodeTree& tree;
    const std::span<const Trigger> triggers;
    const PlayRules rules;
    const Areas areas;
    const Blocks blocks;
    const std::vector<BossAction> bosses;
    std::vector<Body> bodies;                         // By thing.
    std::vector<std::optional<SpecialLine>> specials; // By line.
    std::vector<bool> is_belt;                        // By sector: it carries what stands in it.
    std::vector<bool> has_crusher;           // By sector: a line can squeeze what stands in it.
    std::vector<std::vector<Face>> doorways; // By area: its faces of two-sided lines.
    std::vector<int> starts; // Of player 1. The last is the player, and the rest are dolls.
    const Grid grid;

private:
    void index_lines();
    void index_things();

    std::vector<std::vector<int>> lines_;
    std::vector<std::vector<int>> specials_near_;
    std::vector<std::vector<int>> solids_;
    std::map<int, std::vector<int>> landings_; // By tag.
    std::map<int, std::vector<int>> two_sided_by_tag_;
    std::vector<std::optional<Face>> only_area_; // By sector, if it lies in one place.
    std::vector<char> has_teleporter_;           // By block.
    std::size_t tree_depth_;
    mutable std::int64_t work_left_;
};

// How far the use key reaches, and then the distance from any place to its cell.
inline constexpr double use_range = 64;
inline constexpr double cell_slack = 6;

// The bit that a thing of this type adds to a KeySet, if any.
KeySet key_of(int type);
// "red keycard or red skull".
std::string names_of_keys(KeySet keys);

} // namespace mw::doom
