#pragma once

#include "base/error.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace mw {

enum class Severity {
    note,
    warning, // The target runs, but a player meets something broken.
    error,   // It refuses the data, quits, reads out of bounds or mixes up patches.
};

std::string_view name_of(Severity severity);

// One kind of fault. Rules are constants that stand beside the code that detects them.
struct Rule {
    std::string_view name; // Describes the fault: "sprite-outside-map".
    Severity severity;     // What its findings get unless the case is milder or more serious.
    std::string_view summary;
    std::string_view explanation; // What it does to the game, and how to fix it.
};

// A section of the rule reference. Each is a row of lint/registry.cpp.
struct RuleGroup {
    std::string_view title;
    std::span<const Rule* const> rules;
};

// What a finding is about: sprite 12, or the texture SKY1.
struct Object {
    std::string kind;
    std::variant<std::int64_t, std::string> id;

    // The id as text.
    std::string name() const;
    // "sprite:12", as JSON and waivers spell it.
    std::string text() const;
    bool operator==(const Object&) const = default;
};

template <typename Id>
Object object(std::string_view kind, const Id& id) {
    if constexpr (std::is_integral_v<Id>)
        return {std::string(kind), static_cast<std::int64_t>(id)};
    else
        return {std::string(kind), fmt::format("{}", id)};
}

// A place in a script, counted from 1.
struct TextPosition {
    int line = 0;
    int column = 0;
    std::string source_line;                // Shown with a caret under the column.
    std::vector<std::string> included_from; // "GAME.CON:12", innermost first.
};

// A place on the plan of a map, in the map's own units.
struct MapPosition {
    double x = 0;
    double y = 0;
};

// Where to stand and look to see a fault, in the units of the family's camera files.
struct Viewpoint {
    struct MovedSector {
        int sector;
        int floor;
        int ceiling;

        bool operator==(const MovedSector&) const = default;
    };

    double x = 0;
    double y = 0;
    double z = 0;
    double angle = 0;
    std::vector<MovedSector> moved; // Those that must not be as the map stores them.
};

// One fault. Its rule, origin, place and objects tell it from any other; its message is for people
// alone.
struct Finding {
    const Rule* rule;
    Origin origin;
    std::string message; // What is wrong, where, what it does and how to fix it.
    std::vector<Object> objects;
    Severity severity = rule->severity;
    std::optional<TextPosition> text_position;
    std::optional<MapPosition> map_position;
    std::optional<double> amount; // Of a fault that can grow, such as a count over a limit.
    // Each object of the first one's kind is a fault of its own, and they share a line for brevity.
    bool lists_faults = false;
    std::optional<Viewpoint> view;
    // Findings of one rule and file that share a cause come from one mistake, such as a tag that
    // no sector has. Waivers and baselines take them one by one, and a report tells them as one.
    std::string cause;
    std::vector<Finding> alike; // In a report, the others of its cause.

    // The first of its objects of that kind, or null.
    const Object* find(std::string_view kind) const;
};

using Findings = std::vector<Finding>;

void append(Findings& to, Findings more);
// Leaves the first of each fault that was found more than once, as in a script with two includers.
void drop_repeats(Findings& findings);
std::size_t count(std::span<const Finding> findings, Severity severity);
bool has_errors(std::span<const Finding> findings);

extern const Rule unreadable_file;
extern const Rule stale_waiver;
extern const Rule unknown_rule;
extern const RuleGroup general_rules;

void append(std::vector<const Rule*>& to, const RuleGroup& group);

// How a command that checks or batches reports a damaged file before it goes on to the next.
// A UsageError is no file's fault, and is thrown on.
Finding unreadable(const Error& error);

} // namespace mw
