#include "play/doom/playthrough.hpp"

#include "play/doom/places.hpp"
#include "play/doom/touch.hpp"

namespace mw::doom {
namespace {

// Between the centres of a player and an item: as they touch, and by running at what lies between.
constexpr double touching_range = 40;
constexpr double snatching_range = 70;
constexpr int corpse_height = 14;
constexpr int arch_vile_type = 64;
constexpr int monster_spawner_type = 89;

bool is_secret_finish(const Map& map, const Deed& deed) {
    return deed.kind == Deed::line && is_secret_exit(map.lines[deed.index].special.number);
}

} // namespace

Playthrough::Playthrough(const PlayMap& play_map, int skill)
    : play_map_(play_map), skill_(skill), movers_(play_map), player_(play_map, travels(), skill),
      dolls_(play_map, travels(), skill), has_fired_(play_map.map.lines.size()),
      has_sent_doll_(has_fired_), is_boss_dead_(play_map.bosses.size()),
      causes_(play_map.map.sectors.size()) {
    for (int thing = 0; thing < std::ssize(play_map.map.things); ++thing)
        if (key_of(play_map.map.things[thing].type) != 0 && play_map.spawns(thing, skill))
            key_things_.push_back(thing);
    for (int line = 0; line < std::ssize(play_map.specials); ++line)
        if (play_map.specials[line] && play_map.specials[line]->activation.way == Activation::shot)
            shot_lines_.push_back(line);
    player_.stop_at_teleporters();
    for (const int start : play_map.starts)
        put_at_start(start == play_map.starts.back() ? player_ : dolls_, start);
    do
        settle();
    while (advance());
    entered_ = areas_entered(play_map, player_);
}

void Playthrough::put_at_start(Flood& flood, int thing) const {
    const Vec2 place = play_map_.map.things[thing].position;
    flood.put(place, play_map_.map.sectors[play_map_.sector_at(place)].heights.floor, Flood::none);
}

bool Playthrough::advance() {
    play_map_.spend(key_things_.size() + shot_lines_.size());
    player_.walk();
    dolls_.walk();
    return take_keys(Deed::player, touching_range) || open_locks() || touch_lines(Deed::player) ||
           enter_sectors() || touch_lines(Deed::doll) || take_keys(Deed::doll, touching_range) ||
           player_.leap() || dolls_.leap() || shoot_lines_in_sight() || kill_bosses(true) ||
           player_.pass_teleporters() || take_keys(Deed::player, snatching_range) ||
           shoot_lines_at_a_stretch() || kill_bosses(false) || take_carried_keys() ||
           let_monsters_help() || (!finish_ && slide_corpses()) || allow_blasts();
}

void Playthrough::settle() {
    std::vector<int> moved;
    for (const auto& [sector, cause] : movers_.settle()) {
        moved.push_back(sector);
        if (cause >= 0 && (causes_[sector].empty() || causes_[sector].back().first != cause))
            causes_[sector].emplace_back(cause, deeds_.size());
    }
    if (moved.empty())
        return;
    player_.reopen(moved);
    dolls_.reopen(moved);
}

int Playthrough::record(Deed deed) {
    const int index = static_cast<int>(deeds_.size());
    deed.time = {static_cast<int>(player_.visits().size()),
                 static_cast<int>(dolls_.visits().size())};
    if (deed.ends_map && (!finish_ || (is_secret_finish(play_map_.map, deeds_[*finish_]) &&
                                       !is_secret_finish(play_map_.map, deed))))
        finish_ = index;
    deeds_.push_back(deed);
    return index;
}

bool Playthrough::opens(int line) const {
    const Trigger* trigger = play_map_.specials[line]->trigger;
    return trigger == nullptr || std::ranges::all_of(trigger->action.lock, [&](KeySet wanted) {
               return (wanted & keys_) != 0;
           });
}

void Playthrough::set_off(Deed deed) {
    const int line = deed.index;
    const SpecialLine& special = *play_map_.specials[line];
    if (!opens(line)) {
        locked_.try_emplace(line, deed);
        return;
    }
    deed.ends_map = special.trigger == nullptr;
    const int index = record(deed);
    if (is_teleporter(special)) {
        (deed.doer == Deed::doll ? has_sent_doll_ : has_fired_)[line] = true;
        teleport(play_map_, travels(), flood_of(deed.doer), line, skill_, source_of(index));
    } else {
        has_fired_[line] = true;
        movers_.set_off_line(line, index);
    }
}

bool Playthrough::touch_lines(Deed::Doer doer) {
    const auto touches = newly_touched(play_map_, travels(), flood_of(doer), [&](int line) {
        const SpecialLine& special = *play_map_.specials[line];
        const bool is_done =
            doer == Deed::doll && is_teleporter(special) ? has_sent_doll_[line] : has_fired_[line];
        return !is_done && !locked_.contains(line) && special.activation.by_players &&
               (doer == Deed::player || special.activation.way == Activation::walk);
    });
    for (const auto& [line, visit] : touches)
        set_off({Deed::line, line, doer, visit});
    return !touches.empty();
}

bool Playthrough::open_locks() {
    std::vector<Deed> opened;
    play_map_.spend(locked_.size());
    for (const auto& [line, deed] : locked_)
        if (opens(line))
            opened.push_back(deed);
    std::ranges::stable_sort(opened, {}, &Deed::visit);
    for (const Deed& deed : opened) {
        locked_.erase(deed.index);
        set_off(deed);
    }
    return !opened.empty();
}

bool Playthrough::take_keys(Deed::Doer doer, double range) {
    const KeySet held = keys_;
    for (const int thing : key_things_) {
        const KeySet key = key_of(play_map_.map.things[thing].type);
        if ((keys_ & key) != 0)
            continue;
        if (const auto visit = visit_taking(play_map_, travels(), flood_of(doer), thing, range)) {
            keys_ |= key;
            record({Deed::key, thing, doer, *visit});
        }
    }
    return keys_ != held;
}

// Where a belt takes one is not followed.
bool Playthrough::take_carried_keys() {
    const KeySet held = keys_;
    for (const int thing : key_things_) {
        const Thing& one = play_map_.map.things[thing];
        const bool is_carried =
            play_map_.is_belt[play_map_.sector_at(one.position)] ||
            play_map_.any_line_under(one.position, play_map_.bodies[thing].radius, [&](int line) {
                return !play_map_.is_solid(line) &&
                       (play_map_.is_belt[play_map_.sector_of(line, 0)] ||
                        play_map_.is_belt[play_map_.sector_of(line, 1)]);
            });
        if ((keys_ & key_of(one.type)) == 0 && is_carried) {
            keys_ |= key_of(one.type);
            record({Deed::key, thing});
        }
    }
    return keys_ != held;
}

bool Playthrough::enter_sectors() {
    const std::span<const Flood::Visit> visits = player_.visits();
    for (; visits_looked_at_ < visits.size() && !finish_; ++visits_looked_at_) {
        const int sector = play_map_.grid.sector_of(visits[visits_looked_at_].cell);
        if (sector_special::ends_map(play_map_.map.sectors[sector].special)) {
            record({Deed::sector, sector, Deed::player, static_cast<int>(visits_looked_at_), true});
            return true;
        }
    }
    return false;
}

bool Playthrough::shoot_lines_in_sight() {
    const std::size_t done = deeds_.size();
    for (const int line : shot_lines_) {
        const Segment segment = play_map_.segment(line);
        const Vec2 out = quarter_turn(segment.way()) * (-0.5 / length(segment.way()));
        for (const Vec2 point : {segment.middle() + out, segment.middle() - out}) {
            const bool is_behind_wall =
                play_map_.is_solid(line) && segment.distance_ahead(point) < 0;
            if (has_fired_[line] || locked_.contains(line) || is_behind_wall)
                continue;
            if (const auto visit = visit_in_sight(play_map_, travels(), player_, point))
                set_off({Deed::line, line, Deed::player, *visit});
        }
    }
    return deeds_.size() > done;
}

// Rays can miss a narrow view, so any way that is open will do.
bool Playthrough::shoot_lines_at_a_stretch() {
    std::erase_if(shot_lines_,
                  [&](int line) { return has_fired_[line] || locked_.contains(line); });
    if (shot_lines_.empty())
        return false;
    const AreaSet open = spread(play_map_, travels(), areas_entered(play_map_, player_), 1);
    const std::size_t done = deeds_.size();
    for (const int line : shot_lines_)
        if (borders(play_map_, open, line))
            set_off({Deed::line, line});
    return deeds_.size() > done;
}

// One that is never seen may yet be crushed, blasted or teleported to the player.
bool Playthrough::kill_bosses(bool only_in_sight) {
    for (int boss = 0; boss < std::ssize(play_map_.bosses); ++boss) {
        if (is_boss_dead_[boss])
            continue;
        const BossAction& action = play_map_.bosses[boss];
        play_map_.spend(play_map_.bodies.size());
        std::optional<int> last_seen;
        bool is_any_hidden = false;
        for (int thing = 0; thing < std::ssize(play_map_.map.things); ++thing) {
            const Thing& one = play_map_.map.things[thing];
            if (one.type != action.type || !play_map_.spawns(thing, skill_) ||
                (is_any_hidden && only_in_sight))
                continue;
            const auto visit = visit_in_sight(play_map_, travels(), player_, one.position);
            is_any_hidden = is_any_hidden || !visit;
            last_seen = std::max(last_seen.value_or(Flood::none), visit.value_or(Flood::none));
        }
        if (!last_seen || (only_in_sight && is_any_hidden))
            continue;
        is_boss_dead_[boss] = true;
        movers_.set_off(
            action, record({Deed::boss, boss, Deed::player, *last_seen, is_exit(action.special)}));
        return true;
    }
    return false;
}

// Those of any skill count, so that skills which differ only in their monsters play alike.
bool Playthrough::let_monsters_help() {
    play_map_.spend(play_map_.specials.size() + play_map_.bodies.size());
    std::vector<int> lines;
    for (int line = 0; line < std::ssize(play_map_.specials); ++line)
        if (const auto& special = play_map_.specials[line];
            special && special->activation.by_monsters && !has_fired_[line])
            lines.push_back(line);
    if (std::ranges::all_of(lines,
                            [&](int line) { return is_teleporter(*play_map_.specials[line]); }))
        return false;
    AreaSet roamed = no_areas(play_map_);
    const auto add_place = [&](int thing) {
        if (const std::optional<Face> area = play_map_.area_of_thing(thing))
            roamed[*area] = true;
    };
    for (int thing = 0; thing < std::ssize(play_map_.bodies); ++thing)
        if (play_map_.bodies[thing].is_monster() && play_map_.spawns(thing, Thing::every_skill))
            add_place(thing);
    roamed = spread(play_map_, travels(), std::move(roamed), player::height);
    for (const int line : lines)
        if (is_teleporter(*play_map_.specials[line]) && borders(play_map_, roamed, line))
            if (const auto landing = play_map_.landing(play_map_.map.lines[line].tag(), skill_))
                add_place(*landing);
    roamed = spread(play_map_, travels(), std::move(roamed), player::height);

    const std::size_t done = deeds_.size();
    for (const int line : lines)
        if (!is_teleporter(*play_map_.specials[line]) &&
            roamed[play_map_.areas.area_of(face_of(line, 0))])
            set_off({Deed::line, line, Deed::monster});
    return deeds_.size() > done;
}

// A doll that dies is low enough to slide where no one can walk, and still ends the map.
bool Playthrough::slide_corpses() {
    Flood corpses(play_map_, travels(), skill_, corpse_height);
    for (const Flood::Visit& visit : dolls_.arrivals())
        corpses.put(visit.cell, visit.z, Flood::none);
    for (const int start : std::span(play_map_.starts).first(play_map_.starts.size() - 1))
        put_at_start(corpses, start);
    corpses.walk();
    const auto exits = newly_touched(play_map_, travels(), corpses, [&](int line) {
        const SpecialLine& special = *play_map_.specials[line];
        return special.trigger == nullptr && special.activation.way == Activation::walk;
    });
    if (!exits.empty())
        set_off({Deed::line, exits[0].line, Deed::corpse});
    return !exits.empty();
}

bool Playthrough::misses_a_secret() const {
    const std::vector<Sector>& sectors = play_map_.map.sectors;
    for (int sector = 0; sector < std::ssize(sectors); ++sector)
        if (sector_special::is_secret(sectors[sector].special) &&
            !play_map_.links.lines_of(sector).empty() && !can_stand_in(*this, sector))
            return true;
    return false;
}

bool Playthrough::allow_blasts() {
    if (has_blasts_ || !play_map_.rules.with_blasts ||
        std::ranges::none_of(play_map_.map.things, [](const Thing& one) {
            return one.type == arch_vile_type || one.type == monster_spawner_type;
        }))
        return false;
    if (finish_ && !misses_a_secret())
        return false;
    has_blasts_ = true;
    player_.allow_blasts();
    return true;
}

std::vector<int> alike_skills(const PlayMap& play_map) {
    std::set<int> placements; // The skills of the things that can change the way.
    std::map<int, int> skills_of_boss;
    for (int thing = 0; thing < std::ssize(play_map.map.things); ++thing) {
        const Thing& one = play_map.map.things[thing];
        if (!one.in_single_player)
            continue;
        if (key_of(one.type) != 0 || one.type == thing::teleport_destination ||
            play_map.bodies[thing].kind == Body::obstacle)
            placements.insert(one.skills);
        if (std::ranges::count(play_map.bosses, one.type, &BossAction::type) > 0)
            skills_of_boss[one.type] |= one.skills;
    }
    for (const auto& [type, skills] : skills_of_boss)
        placements.insert(skills);

    std::vector<int> groups;
    for (const int skill : {Thing::hard, Thing::medium, Thing::easy}) {
        const auto alike = std::ranges::find_if(groups, [&](int group) {
            return std::ranges::all_of(placements, [&](int skills) {
                return ((skills & group) != 0) == ((skills & skill) != 0);
            });
        });
        if (alike == groups.end())
            groups.push_back(skill);
        else
            *alike |= skill;
    }
    return groups;
}

} // namespace mw::doom
