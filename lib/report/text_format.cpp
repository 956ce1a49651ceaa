#include "report/report.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace mw {
namespace {

std::string severity_word(Severity severity, bool colour) {
    constexpr int ansi_colours[] = {36, 33, 31};
    if (!colour)
        return std::string(name_of(severity));
    return fmt::format("\x1b[1;{}m{}\x1b[0m", ansi_colours[static_cast<int>(severity)],
                       name_of(severity));
}

// The source line with a caret under the column, then how its file came to be read.
std::string excerpt(const TextPosition& at) {
    std::string text;
    if (!at.source_line.empty()) {
        std::string indent = printable(at.source_line.substr(0, std::max(at.column - 1, 0)));
        std::erase_if(indent, [](char c) { return (c & 0xC0) == 0x80; }); // One per character.
        std::ranges::replace_if(
            indent, [](char c) { return c != '\t'; }, ' ');
        text = fmt::format("    {}\n    {}^\n", printable(at.source_line), indent);
    }
    for (const std::string& includer : at.included_from)
        text += fmt::format("    included from {}\n", printable(includer));
    return text;
}

std::string finding_text(const Finding& finding, bool colour) {
    std::string place = printable(finding.origin.describe());
    if (const auto& at = finding.text_position)
        place += fmt::format(":{}:{}", at->line, at->column);
    return fmt::format("{}{}{}: {} [{}]\n{}", place, place.empty() ? "" : ": ",
                       severity_word(finding.severity, colour), printable(finding.message),
                       finding.rule->name,
                       finding.text_position ? excerpt(*finding.text_position) : "");
}

std::string closing_line(const Report& report) {
    std::vector<std::string> tally;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
        if (const std::size_t found = count(report.findings, severity); found > 0)
            tally.push_back(counted(found, name_of(severity)));
    std::string line = printable(report.summary);
    if (!report.target.empty())
        line += fmt::format(" (target {})", report.target);
    if (!tally.empty())
        line += (line.empty() ? "" : ": ") + listed(tally);
    return line.empty() ? line : line + '\n';
}

} // namespace

std::string format_text(const Report& report, bool colour) {
    std::string text;
    for (const std::string& line : report.lines)
        text += printable(line) + '\n';
    for (const Finding& finding : report.findings)
        text += finding_text(finding, colour);
    return text + closing_line(report);
}

} // namespace mw
