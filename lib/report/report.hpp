#pragma once

#include "base/finding.hpp"
#include "report/value.hpp"

#include <functional>
#include <set>

namespace mw {

struct Target;

// All that a command has to say. Text in it is raw: each format escapes it in its own way.
struct Report {
    Findings findings;
    std::vector<std::string> lines; // A listing or table, for people.
    Value::Object data;             // The same for programs: JSON members beside "findings".
    std::string summary;            // What was done: "packed 12 files into MOD.GRP".
    std::string target;             // Whose rules applied, if any did.

    // What a check looked for, and where. Only a waiver or a baseline's entry within both can be
    // called stale.
    std::vector<const Rule*> rules;
    std::vector<Origin> checked;
    // Some of the input was left out, and a waiver that covers nothing here may be for that.
    bool is_partial = false;

    // Findings that were taken out before printing.
    std::size_t waived = 0;
    std::size_t in_baseline = 0;
    // Called once the project file and the baseline have had their say, to write a --report page.
    std::function<void(const Report&)> after_review;
};

// The names of the rules that the check looked for.
std::set<std::string_view> checked_rules(const Report& report);

// "eduke32, boom", for Report::target: each once, in their usual order. Null is skipped.
std::string names_of(std::span<const Target* const> targets);

enum class Format { text, json, github, sarif };

inline constexpr std::string_view format_names[] = {"text", "json", "github", "sarif"};

// Which findings give way to a count when one file has many of their kind.
enum class Folding { none, all_but_errors, all };

// "error", in its colour for a terminal if `colour` is set.
std::string severity_word(Severity severity, bool colour);

std::string format_text(const Report& report, bool colour, Folding folding = Folding::none);
std::string format_json(const Report& report);
// Workflow commands, which GitHub Actions turns into annotations.
std::string format_github(const Report& report);
// SARIF 2.1.0, for code scanning.
std::string format_sarif(const Report& report, std::string_view tool, std::string_view version);

// "checked 3 maps (target dos): 1 error, 2 notes", safe to print.
std::string closing_line(const Report& report);

// ["wall:12", "tile:3"].
Value objects_value(const Finding& finding);
// "MOD.GRP:GAME.CON:12:3", or as much of that as the finding has.
std::string location_of(const Finding& finding);

// Rises when findings come to name other objects, which a baseline must allow for.
inline constexpr int findings_format = 2;
inline constexpr const char* findings_format_key = "findings_format";
// A finding's JSON. Its own rule is not looked at.
Value::Object finding_value(std::string_view rule, const Finding& finding);

} // namespace mw
