#pragma once

#include "base/finding.hpp"
#include "report/value.hpp"

namespace mw {

// All that a command has to say. Text in it is raw: each format escapes it in its own way.
struct Report {
    Findings findings;
    std::vector<std::string> lines; // A listing or table, for people.
    Value::Object data;             // The same for programs: JSON members beside "findings".
    std::string summary;            // What was done: "packed 12 files into MOD.GRP".
    std::string target;             // Whose rules applied, if any did.
};

enum class Format { text, json };

inline constexpr std::string_view format_names[] = {"text", "json"};

std::string format_text(const Report& report, bool colour);
std::string format_json(const Report& report);

} // namespace mw
