#pragma once

#include "play/doom/area_sets.hpp"

namespace mw::doom {

// Something done that may open the way.
struct Deed {
    enum Kind {
        line,   // Set off.
        key,    // A thing, taken.
        boss,   // An index of PlayMap::bosses, killed to the last.
        sector, // Entered, which ends the map.
    };
    enum Doer { player, doll, corpse, monster };

    Kind kind;
    int index;
    Doer doer = player;
    int visit = Flood::none; // Of the doer's flood, from which it is done.
    bool ends_map = false;
    // How many visits the player and the dolls had made by then.
    std::array<int, 2> time{};
};

// All that a single player can come to and set off on one skill. It is generous: timing, health and
// ammunition never matter, and what has once been reached stays available. So what it cannot do,
// no player can. The plainest means are tried first, and so they are the ones that a route shows.
class Playthrough {
public:
    // The map has a start for player 1. `skill` is one of Thing::Skill.
    Playthrough(const PlayMap& play_map, int skill);
    Playthrough(const Playthrough&) = delete;

    const PlayMap& play_map() const { return play_map_; }
    int skill() const { return skill_; }
    const Flood& player() const { return player_; }
    const Flood& dolls() const { return dolls_; }
    const Travels& travels() const { return movers_.travels(); }
    const AreaSet& entered() const { return entered_; }
    KeySet keys() const { return keys_; }
    bool has_fired(int line) const { return has_fired_[line]; }
    // Whether it was reached, and its keys were not.
    bool is_locked_out(int line) const { return locked_.contains(line); }

    // In order. A visit that a teleporter led to has `from` equal to source_of() its deed.
    std::span<const Deed> deeds() const { return deeds_; }
    static int source_of(int deed) { return -2 - deed; }
    static int deed_of(int source) { return -2 - source; }
    // The deeds that gave a sector new heights, each with the number of deeds done by then.
    std::span<const std::pair<int, int>> causes_of(int sector) const { return causes_[sector]; }
    // The deed that finishes the map, by the normal exit if it can.
    std::optional<int> finish() const { return finish_; }

private:
    bool advance();
    bool touch_lines(Deed::Doer doer);
    bool take_keys(Deed::Doer doer, double range);
    bool open_locks();
    bool enter_sectors();
    bool shoot_lines_in_sight();
    bool shoot_lines_at_a_stretch();
    bool kill_bosses(bool only_in_sight);
    bool let_monsters_help();
    bool take_carried_keys();
    bool slide_corpses();
    bool misses_a_secret() const;
    bool allow_blasts();

    bool opens(int line) const;
    void set_off(Deed deed);
    int record(Deed deed);
    void settle();
    void put_at_start(Flood& flood, int thing) const;
    Flood& flood_of(Deed::Doer doer) { return doer == Deed::player ? player_ : dolls_; }

    const PlayMap& play_map_;
    int skill_;
    Movers movers_;
    Flood player_;
    Flood dolls_;
    KeySet keys_ = 0;
    std::vector<int> key_things_;
    std::vector<int> shot_lines_;
    std::vector<bool> has_fired_;
    std::vector<bool> has_sent_doll_; // By line: a teleporter serves each of them.
    std::vector<bool> is_boss_dead_;
    std::map<int, Deed> locked_; // By line.
    std::vector<Deed> deeds_;
    std::vector<std::vector<std::pair<int, int>>> causes_;
    std::size_t visits_looked_at_ = 0;
    std::optional<int> finish_;
    bool has_blasts_ = false;
    AreaSet entered_;
};

// The skills on which a map plays alike, as sets of Thing::Skill, the hardest first.
std::vector<int> alike_skills(const PlayMap& play_map);

} // namespace mw::doom
