#pragma once

#include "doom/nodes.hpp"
#include "game/doom/art.hpp"
#include "target/doom/rules.hpp"
#include "target/doom/things.hpp"

namespace mw::doom {

struct Sky {
    LumpName texture;
    int row_at_horizon = 100;
    double turn = 0; // Added to the angle of view, in whole turns.
    bool is_flipped = false;

    bool operator==(const Sky&) const = default;
};

// A floor or ceiling as it is drawn.
struct DrawnPlane {
    int height = 0;
    LumpName flat;
    int light = 0;
    int sky = -1; // Its place in Level::skies(), if the flat is the sky's.
    int key = 0;  // Planes that can be drawn as one have the same, below Level::key_count().

    bool is_sky() const { return sky >= 0; }
    bool operator==(const DrawnPlane&) const = default;
};

struct PlacedThing {
    Vec2 position;
    int z;
    double facing; // In whole turns.
    const ThingKind* kind;
    const SpriteViews* views;
    int number; // In the map.
};

// A sector as it is drawn, after the specials that change its look.
struct DrawnSector {
    DrawnPlane floor;
    DrawnPlane ceiling;
    int light = 0;
    std::vector<PlacedThing> things;

    Heights heights() const { return {floor.height, ceiling.height}; }
};

// What each view asks of a seg, kept together.
struct SegFace {
    int far_sector = -1;            // That is seen through it; -1 if it is a solid wall.
    std::array<bool, 3> is_named{}; // By part: its texture is not "-".
    std::array<bool, 3> is_bare{};  // It is, or is another name that means none.

    bool has(Part part) const { return is_named[static_cast<int>(part)]; }
    bool lacks_texture(Part part) const { return is_bare[static_cast<int>(part)]; }
};

// A map as a player finds it on starting alone at Ultra-Violence.
class Level {
public:
    // Throws if the map cannot be read.
    Level(const FoundMap& found, const Art& art, bool with_things);

    const Map& map() const { return map_; }
    const NodeTree& tree() const { return tree_; }
    const Art& art() const { return art_; }
    const DoomMapRules& rules() const { return rules_; }
    const DrawnSector& sector(int index) const { return sectors_[index]; }
    const std::vector<Sky>& skies() const { return skies_; }
    int key_count() const { return static_cast<int>(keys_.size()); }

    const SegFace& face_of(const Seg& seg) const { return faces_[&seg - tree_.segs.data()]; }
    bool is_translucent(int line) const { return translucent_[line]; }
    // Where a player's eye is when standing in a sector.
    int eye_height(int sector) const;

    // Puts a sector's floor and ceiling elsewhere, as a door or a lift does.
    void move(int sector, Heights to);

    // What the map asks for that is not drawn.
    const std::set<Effect>& undrawn_effects() const { return undrawn_; }
    const std::set<int>& unknown_thing_types() const { return unknown_types_; }

private:
    void copy_sectors();
    void note_faces();
    void apply_line_effects();
    void apply_to_sector(Effect effect, const Linedef& line, DrawnSector& drawn);
    void assign_keys(DrawnSector& drawn);
    void place_things();
    void follow_zdoom_textures();

    const Art& art_;
    const DoomMapRules& rules_;
    Map map_;
    NodeTree tree_;
    std::vector<DrawnSector> sectors_;
    std::vector<SegFace> faces_; // By seg.
    std::vector<Sky> skies_;
    std::vector<bool> translucent_;
    std::map<std::tuple<int, std::uint64_t, int, int>, int> keys_;
    std::set<Effect> undrawn_;
    std::set<int> unknown_types_;
};

} // namespace mw::doom
