#include "play/doom/play_map.hpp"

#include "target/doom/things.hpp"

#include <fmt/format.h>

namespace mw::doom {
namespace {

// Some seconds' worth; docs/limits.md states it.
constexpr std::int64_t most_play_steps = 600'000'000;

std::size_t depth_of(const NodeTree& tree) {
    // Nodes that share their branches are not followed for ever.
    std::size_t depth = 0;
    std::set<int> level;
    if (!tree.root.is_leaf)
        level.insert(tree.root.index);
    for (std::size_t seen = 0; !level.empty(); ++depth) {
        if ((seen += level.size()) > tree.nodes.size())
            return tree.nodes.size();
        std::set<int> below;
        for (const int node : level)
            for (const Branch& branch : tree.nodes[node].branches)
                if (!branch.is_leaf)
                    below.insert(branch.index);
        level = std::move(below);
    }
    return depth;
}

std::vector<BossAction> bosses_of(const Map& map, const PlayRules& rules) {
    std::vector<BossAction> bosses = boss_actions(map, rules.bosses ? LumpName() : rules.slot);
    if (rules.bosses)
        bosses.insert(bosses.end(), rules.bosses->begin(), rules.bosses->end());
    return bosses;
}

bool takes_players_away(const SpecialLine& special) {
    return special.activation.way == Activation::walk && special.activation.by_players &&
           (special.trigger == nullptr || is_teleporter(special));
}

} // namespace

bool is_teleporter(const SpecialLine& special) {
    return special.trigger != nullptr &&
           (special.trigger->action.kind == Action::Kind::teleporter ||
            special.trigger->action.kind == Action::Kind::line_teleporter);
}

PlayMap::PlayMap(const Map& played, const MapLinks& its_links, const NodeTree& its_tree,
                 std::span<const Trigger> its_triggers, PlayRules its_rules)
    : map(played), links(its_links), tree(its_tree), triggers(its_triggers),
      rules(std::move(its_rules)), areas(map, links), blocks(map), bosses(bosses_of(map, rules)),
      specials(map.lines.size()), is_belt(map.sectors.size()), has_crusher(is_belt),
      doorways(2 * map.lines.size()), grid(*this), lines_(blocks.count()),
      specials_near_(blocks.count()), solids_(blocks.count()), has_teleporter_(blocks.count()),
      tree_depth_(depth_of(tree)), work_left_(most_play_steps) {
    for (const Trigger& trigger : triggers) {
        const int number = map.lines[trigger.lines[0]].special.number;
        if (const std::optional<Activation> activation = activation_of(number))
            for (const int line : trigger.lines)
                specials[line] = {*activation, &trigger};
        spend(trigger.sectors().size());
        for (const int sector : trigger.sectors()) {
            is_belt[sector] = is_belt[sector] || carries_things(number);
            has_crusher[sector] = has_crusher[sector] || crushes(number);
        }
    }
    only_area_.reserve(map.sectors.size());
    for (int sector = 0; sector < std::ssize(map.sectors); ++sector) {
        std::set<Face> own;
        for (const int line : links.lines_of(sector))
            own.insert(areas.area_of(face_of(line, sector_of(line, 0) == sector ? 0 : 1)));
        only_area_.push_back(own.size() == 1 ? std::optional(*own.begin()) : std::nullopt);
    }
    index_lines();
    index_things();
}

void PlayMap::index_lines() {
    constexpr std::size_t steps_per_entry = 50; // It is memory that must be bounded here.
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        if (!map.is_sound(line))
            continue;
        const auto list_in = [&](std::vector<std::vector<int>>& lists, double margin) {
            blocks.for_each_along(segment(index), margin, [&](int block) {
                spend(steps_per_entry);
                lists[block].push_back(index);
            });
        };
        list_in(lines_, Grid::support_radius);
        if (!is_solid(index))
            for (const Face face : {face_of(index, 0), face_of(index, 1)})
                doorways[areas.area_of(face)].push_back(face);
        if (line.tag() != 0 && !is_solid(index))
            two_sided_by_tag_[line.tag()].push_back(index);
        if (const int number = line.special.number;
            is_exit(number) && (rules.with_boom || !needs_boom(map.special_set, number)))
            specials[index] = {*activation_of(number), nullptr};
        if (segment(index).way() == Vec2())
            specials[index].reset();
        if (specials[index] && specials[index]->activation.way != Activation::shot)
            list_in(specials_near_, use_range + cell_slack);
        if (specials[index] && takes_players_away(*specials[index]))
            blocks.for_each_along(segment(index), Grid::support_radius + Grid::step,
                                  [&](int block) { has_teleporter_[block] = 1; });
    }
}

void PlayMap::index_things() {
    bodies.reserve(map.things.size());
    for (int index = 0; index < std::ssize(map.things); ++index) {
        const Thing& one = map.things[index];
        const Body& body = bodies.emplace_back(rules.body_of(one.type));
        if (one.type == thing::player_start)
            starts.push_back(index);
        if (one.type == thing::teleport_destination) {
            const int sector = sector_at(one.position);
            const std::vector<int>& tags = map.sectors[sector].tags;
            landings_[tags.empty() ? 0 : tags[0]].push_back(index);
        }
        if ((body.kind == Body::obstacle || body.is_monster()) && spawns(index, Thing::every_skill))
            blocks.for_each_in(box_about(one.position, body.radius + Grid::support_radius),
                               [&](int block) {
                                   spend(1);
                                   solids_[block].push_back(index);
                               });
    }
    for (auto& [tag, landings] : landings_)
        std::ranges::stable_sort(landings, {},
                                 [&](int thing) { return sector_at(map.things[thing].position); });
}

std::optional<Face> PlayMap::area_at(Vec2 point) const {
    const int sector = sector_at(point);
    if (only_area_[sector])
        return only_area_[sector];
    spend(4 * links.lines_of(sector).size());
    return areas.area_at(sector, point);
}

bool PlayMap::fits(Vec2 centre, double radius) const {
    return !any_line_under(centre, radius, [&](int line) { return blocks_way(line); });
}

bool PlayMap::blocks_way(int line, Body::Kind kind) const {
    // MBF21's. The first marks the flags of an old editor, which left rubbish in the rest.
    constexpr int has_rubbish = 0x800;
    constexpr int blocks_walkers = 0x1000;
    constexpr int blocks_players = 0x2000;
    const int flags = map.lines[line].flags;
    int blocking = Linedef::impassable;
    if (kind == Body::walker || kind == Body::flier)
        blocking |= Linedef::blocks_monsters;
    if (rules.with_mbf21 && (flags & has_rubbish) == 0)
        blocking |= kind == Body::walker  ? blocks_walkers
                    : kind == Body::other ? blocks_players
                                          : 0;
    return is_solid(line) || (flags & blocking) != 0;
}

std::span<const int> PlayMap::landings(int tag) const {
    const auto found = landings_.find(tag);
    return found == landings_.end() ? std::span<const int>() : found->second;
}

std::optional<int> PlayMap::landing(int tag, int skill) const {
    for (const int thing : landings(tag))
        if (spawns(thing, skill))
            return thing;
    return std::nullopt;
}

bool PlayMap::teleports(Cell from, Cell to, int skill) const {
    const Segment step{grid.centre(from), grid.centre(to)};
    const std::span<const int> near = specials_near(Grid::block_of(from));
    spend(near.size());
    return std::ranges::any_of(near, [&](int line) {
        const SpecialLine& special = *specials[line];
        const Segment crossed = segment(line);
        return takes_players_away(special) &&
               cross(step.start - crossed.start, crossed.way()) > 0 &&
               cross(step.end - crossed.start, crossed.way()) <= 0 &&
               crossed.box_distance(step.end) < Grid::sure_radius &&
               (special.trigger == nullptr || far_line(line) ||
                landing(map.lines[line].tag(), skill));
    });
}

std::optional<int> PlayMap::far_line(int line) const {
    if (const auto found = two_sided_by_tag_.find(map.lines[line].tag());
        found != two_sided_by_tag_.end())
        for (const int other : found->second)
            if (other != line)
                return other;
    return std::nullopt;
}

KeySet key_of(int type) {
    const auto* key = std::ranges::find(key_things, type, &KeyThing::type);
    return key == std::end(key_things) ? 0 : static_cast<KeySet>(1 << (key - key_things));
}

std::string names_of_keys(KeySet keys) {
    std::vector<std::string_view> names;
    for (const KeyThing& key : key_things)
        if ((keys & key_of(key.type)) != 0)
            names.push_back(key.name);
    return fmt::format("{}", fmt::join(names, " or "));
}

} // namespace mw::doom
