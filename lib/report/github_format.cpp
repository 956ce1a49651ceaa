#include "report/report.hpp"

#include "base/text.hpp"
#include "report/paths.hpp"

namespace mw {
namespace {

std::string workflow_escaped(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (special.find(c) == std::string_view::npos)
            escaped += c;
        else
            escaped += fmt::format("%{:02X}", c);
    }
    return escaped;
}

// The log shows only the text of an annotation, so that says all.
std::string annotation(Finding finding, const Path& top) {
    constexpr std::string_view commands[] = {"notice", "warning", "error"};
    finding.origin.file = path_from(top, finding.origin.file);
    std::string properties;
    std::string text = fmt::format("{} [{}]", finding.message, finding.rule->name);
    if (!finding.origin.file.empty()) {
        properties = fmt::format("file={},", workflow_escaped(finding.origin.file, "%:,"));
        text = fmt::format("{}: {}", location_of(finding), text);
    }
    if (const auto& at = finding.text_position; at && finding.origin.entry.empty())
        properties += fmt::format("line={},col={},", at->line, at->column);
    return fmt::format("::{} {}title={}::{}\n", commands[static_cast<int>(finding.severity)],
                       properties, finding.rule->name, workflow_escaped(text, "%"));
}

// The runner obeys a line that starts with :: or holds ##[, and users' names may do either.
std::string inert_line(std::string line) {
    if (trim(line).starts_with("::"))
        line.replace(line.find(':'), 1, "\\x3A");
    for (std::size_t at = 0; (at = line.find("##[", at)) != std::string::npos;)
        line.replace(at + 2, 1, "\\x5B");
    return line + '\n';
}

} // namespace

std::string format_github(const Report& report) {
    std::string text;
    for (const std::string& line : report.lines)
        text += inert_line(printable(line));
    const Path top = repository_top();
    for (const Finding& finding : report.findings)
        text += annotation(finding, top);
    return text + inert_line(closing_line(report));
}

} // namespace mw
