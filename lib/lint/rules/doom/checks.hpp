#pragma once

#include "base/severity.hpp"
#include "lint/rule_group.hpp"
#include "lint/rules/doom/quits.hpp"
#include "play/doom/linked_map.hpp"
#include "play/doom/play.hpp"
#include "target/doom/rules.hpp"

namespace mw::doom {

// What a finding is about. Its index is in range.
struct MapObject {
    enum Kind { map, line, sector, thing };

    Kind kind = map;
    int index = 0;
};

// One map under examination: what the rules know of it, and what they have found.
class MapCheck : public LinkedMap {
public:
    MapCheck(const Map& checked, const FoundMap& found_as, bool knows_every_name);

    // Adds a finding. "line 12 at (0, 512) " or "the map " goes before `predicate`.
    template <typename... Args>
    Finding& report(const Rule& rule, MapObject subject, fmt::format_string<Args...> predicate,
                    const Args&... args) {
        return add(rule, subject, fmt::vformat(predicate, fmt::make_format_args(args...)));
    }
    // The same for a fault that several objects share.
    template <typename... Args>
    Finding& report(const Rule& rule, MapObject::Kind kind, std::span<const int> indexes,
                    fmt::format_string<Args...> predicate, const Args&... args) {
        return add(rule, kind, indexes, fmt::vformat(predicate, fmt::make_format_args(args...)));
    }

    // Whether a player may come to the line, or into the sector.
    bool may_reach(MapObject place) const;

    // Calls `ask` with the model of play, if the map's format has one. Once the model has had its
    // share of time, a finding says so and nothing more is asked.
    void ask_play(const std::function<void(const Play&)>& ask);

    const Target& target;
    const bool knows_every_texture;
    Findings findings;

private:
    Finding& add(const Rule& rule, MapObject subject, const std::string& predicate);
    Finding& add(const Rule& rule, MapObject::Kind kind, std::span<const int> indexes,
                 const std::string& predicate);
    std::optional<Vec2> position_of(MapObject subject) const;

    std::unique_ptr<const Play> play_;
    bool is_play_cut_short_ = false;
};

// The rules of one source file, and the function that applies them.
struct Checks {
    RuleGroup group;
    void (*run)(MapCheck&);
};

extern const Checks structure_checks;
extern const Checks texture_checks;
extern const Checks bare_wall_checks;
extern const Checks vanilla_wall_checks;
extern const Checks play_checks;
extern const Checks progress_checks;
extern const Checks placement_checks;
extern const Checks thing_picture_checks;
extern const Checks node_checks;
extern const Checks thing_checks;
extern const Checks special_checks;

extern const Rule needs_id24;

std::ptrdiff_t count_scrollers(const Map& map, const DoomGame& game);

} // namespace mw::doom
