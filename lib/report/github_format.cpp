#include "report/report.hpp"

#include "base/text.hpp"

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

std::string annotation(const Finding& finding) {
    constexpr std::string_view commands[] = {"notice", "warning", "error"};
    std::string properties;
    if (!finding.origin.file.empty())
        properties =
            fmt::format("file={},", workflow_escaped(project_path(finding.origin.file), "%:,"));
    if (const auto& at = finding.text_position; at && finding.origin.entry.empty())
        properties += fmt::format("line={},col={},", at->line, at->column);
    return fmt::format("::{} {}title={}::{}\n", commands[static_cast<int>(finding.severity)],
                       properties, finding.rule->name,
                       workflow_escaped(message_with_entry(finding), "%"));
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
    for (const Finding& finding : report.findings)
        text += annotation(finding);
    return text + inert_line(closing_line(report));
}

} // namespace mw
