#pragma once

#include "base/error.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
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
    Severity severity;     // What its findings get unless the case is milder or graver.
    std::string_view summary;
    std::string_view explanation; // What it does to the game, and how to mend it.
};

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

struct Finding {
    const Rule* rule;
    Origin origin;
    std::string message;              // What is wrong, where, what it does and how to mend it.
    std::vector<std::string> objects; // The culprits, made by object().
    Severity severity = rule->severity;
    std::optional<TextPosition> text_position;
    std::optional<MapPosition> map_position;
};

using Findings = std::vector<Finding>;

// Names a culprit: "sprite:12", "texture:SKY1".
template <typename Id>
std::string object(std::string_view kind, const Id& id) {
    return fmt::format("{}:{}", kind, id);
}

void append(Findings& to, Findings more);
std::size_t count(std::span<const Finding> findings, Severity severity);
bool has_errors(std::span<const Finding> findings);

extern const Rule unreadable_file;

// How a command that checks or batches reports a damaged file before it goes on to the next.
Finding unreadable(const Error& error);

} // namespace mw
