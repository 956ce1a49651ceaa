#include "shots/diff/edits.hpp"

#include "base/bounds.hpp"
#include "base/text.hpp"
#include "shots/view_findings.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_map>

namespace mw::shots {
namespace {

// Past this many pairs of walls, those that do not end where they did count as gone and new.
constexpr std::size_t most_wall_pairs = 200'000'000;

using ElementPair = std::pair<const Element*, const Element*>;
using Elements = std::vector<const Element*>;

std::string point_text(Vec2 point) {
    return fmt::format("({}, {})", point.x + 0.0, point.y + 0.0); // Which makes -0 into 0.
}

std::string place_key(const Element& element) {
    return point_text(element.from) + point_text(element.to);
}

std::string looks_key(const Element& element) {
    std::string key;
    for (const Property& one : element.properties)
        if (one.effect != Property::alignment)
            key += one.value + '\n';
    return key;
}

std::string whole_key(const Element& element) {
    std::string key = place_key(element);
    for (const Property& one : element.properties)
        key += one.value + '\n';
    for (const auto& [name, value] : element.keys)
        key += fmt::format("{}={}\n", name, value);
    return key;
}

// Pairs the elements of two maps, the surest way first.
struct Matching {
    Matching(const std::vector<Element>& old_ones, const std::vector<Element>& new_ones) {
        std::ranges::transform(old_ones, back_inserter(gone),
                               [](const Element& one) { return &one; });
        std::ranges::transform(new_ones, back_inserter(added),
                               [](const Element& one) { return &one; });
    }

    // Of those with one key, each takes the nearest.
    void match_by(const std::function<std::string(const Element&, bool is_new)>& key_of) {
        std::unordered_map<std::string, Elements> waiting;
        for (const Element* old : gone)
            waiting[key_of(*old, false)].push_back(old);
        const std::size_t first = pairs.size();
        for (const Element* fresh : added) {
            const auto found = waiting.find(key_of(*fresh, true));
            if (found == waiting.end() || found->second.empty())
                continue;
            const auto nearest =
                std::ranges::min_element(found->second, {}, [&](const Element* old) {
                    return length(old->middle() - fresh->middle());
                });
            pairs.emplace_back(*nearest, fresh);
            found->second.erase(nearest);
        }
        take_pairs_from(first);
    }

    void match_by(std::string (*key_of)(const Element&)) {
        match_by([=](const Element& element, bool) { return key_of(element); });
    }

    void take_pairs_from(std::size_t first) {
        std::set<const Element*> taken;
        for (const auto& [old, fresh] : std::span(pairs).subspan(first))
            taken.insert({old, fresh});
        for (Elements* left : {&gone, &added})
            std::erase_if(*left, [&](const Element* one) { return taken.contains(one); });
    }

    Elements gone;
    Elements added;
    std::vector<ElementPair> pairs;
};

// Whether they face the same way and share a stretch, allowing for a vertex that was rounded.
bool run_together(const Element& a, const Element& b) {
    constexpr double rounding = 1.5;
    const Vec2 along_a = a.to - a.from;
    const Vec2 along_b = b.to - b.from;
    if (dot(along_a, along_b) <= 0)
        return false;
    const bool a_is_longer = dot(along_a, along_a) >= dot(along_b, along_b);
    const Element& longer = a_is_longer ? a : b;
    const Element& shorter = a_is_longer ? b : a;
    const double size = length(longer.to - longer.from);
    const Vec2 way = (longer.to - longer.from) * (1 / size);
    const Vec2 start = shorter.from - longer.from;
    const Vec2 end = shorter.to - longer.from;
    return std::max(std::abs(cross(way, start)), std::abs(cross(way, end))) <= rounding &&
           std::min(dot(way, end), size) - std::max(dot(way, start), 0.0) > rounding;
}

Matching match_walls(const MapContents& before, const MapContents& after) {
    Matching walls(before.walls, after.walls);
    // Where rooms lie over rooms, only their sectors tell two walls apart.
    const auto room_key = [&](const Element& wall, bool is_new) {
        return looks_key((is_new ? after : before).sectors[wall.sector]);
    };
    walls.match_by(
        [&](const Element& wall, bool is_new) { return whole_key(wall) + room_key(wall, is_new); });
    walls.match_by(
        [&](const Element& wall, bool is_new) { return place_key(wall) + room_key(wall, is_new); });
    walls.match_by(whole_key);
    walls.match_by(place_key);

    const std::size_t first = walls.pairs.size();
    if (walls.gone.size() * walls.added.size() <= most_wall_pairs)
        for (const Element* fresh : walls.added)
            for (const Element* old : walls.gone)
                if (run_together(*old, *fresh))
                    walls.pairs.emplace_back(old, fresh);
    walls.take_pairs_from(first);

    walls.match_by([](const Element& wall) { return point_text(wall.from) + looks_key(wall); });
    walls.match_by([](const Element& wall) { return point_text(wall.to) + looks_key(wall); });
    return walls;
}

Matching match_sectors(const MapContents& before, const MapContents& after,
                       std::span<const ElementPair> walls) {
    Matching sectors(before.sectors, after.sectors);
    std::set<std::pair<int, int>> numbers;
    for (const auto& [old, fresh] : walls)
        numbers.emplace(fresh->sector, old->sector);
    sectors.pairs.reserve(numbers.size());
    for (const auto& [fresh, old] : numbers)
        sectors.pairs.emplace_back(&before.sectors[old], &after.sectors[fresh]);
    sectors.take_pairs_from(0);
    sectors.match_by(looks_key); // Moved whole, which its walls tell, or without any.
    return sectors;
}

Matching match_things(const MapContents& before, const MapContents& after) {
    Matching things(before.things, after.things);
    things.match_by(whole_key);
    things.match_by(
        [](const Element& thing) { return place_key(thing) + thing.properties[0].value; });
    things.match_by(place_key);
    things.match_by(looks_key);
    return things;
}

// The middle of the wall that is nearest to the middle of each sector.
std::vector<Vec2> sector_places(const MapContents& contents) {
    std::vector<Bounds> bounds(contents.sectors.size());
    for (const Element& wall : contents.walls)
        bounds[wall.sector].add(wall.from);
    std::vector<Vec2> places(bounds.size());
    std::vector<double> distances(bounds.size(), HUGE_VAL);
    for (const Element& wall : contents.walls)
        if (const double distance = length(wall.middle() - bounds[wall.sector].centre());
            distance < distances[wall.sector]) {
            distances[wall.sector] = distance;
            places[wall.sector] = wall.middle();
        }
    return places;
}

std::string title_of(const Element& element) {
    return std::string(element.title_prefix) + in_words(element.object);
}

std::string course_of(ElementKind kind, const Element& element) {
    return kind == ElementKind::wall
               ? fmt::format("from {} to {}", point_text(element.from), point_text(element.to))
               : "at " + point_text(element.from);
}

Edit lone_edit(ElementKind kind, const Element* before, const Element* after) {
    Edit edit{kind, before, after};
    const Element& element = edit.element();
    edit.message = title_of(element);
    if (kind == ElementKind::thing)
        edit.message +=
            fmt::format(", {} {},", element.properties[0].name, element.properties[0].value);
    if (kind != ElementKind::sector)
        edit.message += ' ' + course_of(kind, element);
    edit.message += after != nullptr ? " is new" : " is gone";
    return edit;
}

void add_changed_keys(std::vector<std::string>& differences, const Element& before,
                      const Element& after) {
    for (const auto& [name, now] : after.keys)
        if (const auto was = before.keys.find(name); was == before.keys.end())
            differences.push_back(fmt::format("{} is set to {}", name, now));
        else if (was->second != now)
            differences.push_back(fmt::format("{} {} becomes {}", name, was->second, now));
    for (const auto& [name, was] : before.keys)
        if (!after.keys.contains(name))
            differences.push_back(fmt::format("{} is no longer {}", name, was));
}

std::optional<Edit> edit_of(ElementKind kind, const Element& before, const Element& after) {
    const bool has_moved = before.from != after.from || before.to != after.to;
    Edit edit{kind, &before, &after, {}, {}, has_moved};
    std::vector<std::string> differences;
    bool is_of_one_face = has_moved;
    if (has_moved)
        differences.push_back(
            fmt::format("it is {}, and was {}", course_of(kind, after), course_of(kind, before)));
    for (const Property& now : after.properties) {
        const auto was = std::ranges::find(before.properties, now.name, &Property::name);
        if (was == before.properties.end() || was->value == now.value ||
            (has_moved && now.effect == Property::alignment))
            continue;
        differences.push_back(fmt::format("{} {} becomes {}", now.name, was->value, now.value));
        is_of_one_face = is_of_one_face || &now >= after.properties.data() + after.shared;
        edit.may_show = edit.may_show || now.effect != Property::unseen;
    }
    add_changed_keys(differences, before, after);
    if (differences.empty())
        return std::nullopt;
    edit.message = fmt::format("{}: {}", is_of_one_face ? title_of(after) : in_words(after.object),
                               listed(differences));
    return edit;
}

void add_edits(std::vector<Edit>& edits, ElementKind kind, const Matching& matching) {
    for (const auto& [old, fresh] : matching.pairs)
        if (std::optional<Edit> edit = edit_of(kind, *old, *fresh))
            edits.push_back(std::move(*edit));
    for (const Element* fresh : matching.added)
        edits.push_back(lone_edit(kind, nullptr, fresh));
    for (const Element* old : matching.gone)
        edits.push_back(lone_edit(kind, old, nullptr));
}

void place_edits(std::span<Edit> edits, const MapContents& before, const MapContents& after) {
    const std::vector<Vec2> old_places = sector_places(before);
    const std::vector<Vec2> new_places = sector_places(after);
    for (Edit& edit : edits)
        edit.at = edit.kind != ElementKind::sector ? edit.element().middle()
                  : edit.after != nullptr          ? new_places[edit.after->index]
                                                   : old_places[edit.before->index];
}

} // namespace

std::vector<Edit> edits_between(const MapContents& before, const MapContents& after) {
    const Matching walls = match_walls(before, after);
    Matching cells(before.cells, after.cells);
    cells.match_by(place_key);

    std::vector<Edit> edits;
    add_edits(edits, ElementKind::sector, match_sectors(before, after, walls.pairs));
    add_edits(edits, ElementKind::wall, walls);
    add_edits(edits, ElementKind::cell, cells);
    add_edits(edits, ElementKind::thing, match_things(before, after));
    place_edits(edits, before, after);
    return edits;
}

std::vector<Edit> users_of(const MapContents& contents, const std::string& art) {
    std::vector<Edit> users;
    for (const auto& [kind, elements] : contents.by_kind())
        for (const Element& element : elements)
            if (std::ranges::count(element.art, art) > 0)
                users.push_back({kind, nullptr, &element});
    if (!users.empty())
        place_edits(users, contents, contents);
    return users;
}

} // namespace mw::shots
