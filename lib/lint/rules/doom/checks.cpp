#include "lint/rules/doom/checks.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"
#include "play/doom/mod_rules.hpp"

namespace mw::doom {
namespace {

constexpr std::string_view kind_names[] = {"the map", "line", "sector", "thing"};

} // namespace

MapCheck::MapCheck(const Map& checked, const FoundMap& found_as, bool knows_every_name)
    : LinkedMap(checked, found_as), target(found.mod->target()),
      knows_every_texture(knows_every_name) {}

bool MapCheck::may_reach(MapObject place) const {
    if (place.kind == MapObject::line)
        return map.is_sound(map.lines[place.index]) &&
               (reach.sees(face_of(place.index, 0)) ||
                (map.is_sound_side(map.lines[place.index].sides[1]) &&
                 reach.sees(face_of(place.index, 1))));
    for (const int line : links.lines_of(place.index))
        for (const int side : {0, 1})
            if (map.sector_beside(map.lines[line], side) == place.index &&
                reach.sees(face_of(line, side)))
                return true;
    return false;
}

void MapCheck::ask_play(const std::function<void(const Play&)>& ask) {
    if (!can_be_played() || is_play_cut_short_)
        return;
    try {
        if (!play_)
            play_ = std::make_unique<Play>(map, links, tree, triggers, rules_of_play(found));
        ask(*play_);
    } catch (const TooMuchWork&) {
        is_play_cut_short_ = true;
        findings.push_back(cut_short(found.origin, "play",
                                     "the map is too large or intricate to play through, so not "
                                     "all of its exits, traps, secrets and monsters were judged"));
    }
}

std::optional<Vec2> MapCheck::position_of(MapObject subject) const {
    if (subject.kind == MapObject::thing)
        return map.things[subject.index].position;
    if (subject.kind == MapObject::sector && !links.lines_of(subject.index).empty())
        return map.vertices[map.lines[links.lines_of(subject.index)[0]].start];
    if (subject.kind != MapObject::line)
        return std::nullopt;
    const Linedef& line = map.lines[subject.index];
    if (!map.has_vertex(line.start) || !map.has_vertex(line.end))
        return std::nullopt;
    return (map.vertices[line.start] + map.vertices[line.end]) * 0.5;
}

Finding& MapCheck::add(const Rule& rule, MapObject subject, const std::string& predicate) {
    Finding finding{&rule, found.origin, std::string(kind_names[subject.kind])};
    if (subject.kind != MapObject::map) {
        finding.message += fmt::format(" {}", subject.index);
        finding.objects = {object(kind_names[subject.kind], subject.index)};
    }
    if (const auto at = position_of(subject)) {
        finding.message += fmt::format(" at ({}, {})", std::lround(at->x), std::lround(at->y));
        finding.map_position = {at->x, at->y};
    }
    finding.message += ' ' + predicate;
    return findings.emplace_back(std::move(finding));
}

Finding& MapCheck::add(const Rule& rule, MapObject::Kind kind, std::span<const int> indexes,
                       const std::string& predicate) {

    const std::string others =
        indexes.size() > 1 ? fmt::format("(like {}) ", counted(indexes.size() - 1, "other")) : "";
    Finding& finding = add(rule, {kind, indexes[0]}, others + predicate);
    for (const int index : indexes.subspan(1))
        finding.objects.push_back(object(kind_names[kind], index));
    return finding;
}

} // namespace mw::doom
