#include "report/report.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace mw {

std::string severity_word(Severity severity, bool colour) {
    constexpr int ansi_colours[] = {36, 33, 31};
    if (!colour)
        return std::string(name_of(severity));
    return fmt::format("\x1b[1;{}m{}\x1b[0m", ansi_colours[static_cast<int>(severity)],
                       name_of(severity));
}

namespace {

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

std::string heading(const std::string& place, Severity severity, bool colour) {
    return fmt::format("{}{}{}", place, place.empty() ? "" : ": ", severity_word(severity, colour));
}

std::string finding_text(const Finding& finding, bool colour) {
    const std::string place = printable(location_of(finding));
    return fmt::format("{}: {} [{}]\n{}", heading(place, finding.severity, colour),
                       printable(finding.message), finding.rule->name,
                       finding.text_position ? excerpt(*finding.text_position) : "");
}

// How many findings of one kind a file shows before the rest are only counted.
std::size_t shown_before_folding(Severity severity, Folding folding) {
    constexpr std::size_t shown[] = {3, 5, 10};
    if (folding == Folding::none ||
        (folding == Folding::all_but_errors && severity == Severity::error))
        return SIZE_MAX;
    return shown[static_cast<int>(severity)];
}

std::string findings_text(const Findings& findings, bool colour, Folding folding) {
    struct Tally {
        std::size_t total = 0;
        std::size_t passed = 0;
    };
    const auto kind_of = [](const Finding& f) {
        return std::tie(f.rule, f.severity, f.origin.file, f.origin.entry);
    };
    std::map<decltype(kind_of(findings.front())), Tally> kinds;
    std::vector<Tally*> tallies;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const bool same = i > 0 && kind_of(findings[i]) == kind_of(findings[i - 1]);
        tallies.push_back(same ? tallies.back() : &kinds[kind_of(findings[i])]);
        ++tallies.back()->total;
    }

    std::string text;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Finding& finding = findings[i];
        const std::size_t shown = shown_before_folding(finding.severity, folding);
        const std::size_t place = tallies[i]->passed++;
        if (place < shown || tallies[i]->total - 1 == shown) // One more is no longer than a count.
            text += finding_text(finding, colour);
        else if (place == shown)
            text +=
                fmt::format("{}: {} more of this kind; --no-fold shows them [{}]\n",
                            heading(printable(finding.origin.describe()), finding.severity, colour),
                            tallies[i]->total - shown, finding.rule->name);
    }
    return text;
}

} // namespace

std::string format_text(const Report& report, bool colour, Folding folding) {
    std::string text;
    for (const std::string& line : report.lines)
        text += printable(line) + '\n';
    text += findings_text(report.findings, colour, folding);
    if (const std::string closing = closing_line(report); !closing.empty())
        text += closing + '\n';
    return text;
}

} // namespace mw
