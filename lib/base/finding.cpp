#include "base/finding.hpp"

#include <algorithm>
#include <iterator>

namespace mw {

const Rule unreadable_file{
    "unreadable-file", Severity::error, "A file is cut off, damaged or of another format.",
    "The game cannot load it either, and nothing else in it could be checked. Restore it from a "
    "backup, or save it again from the program that made it."};

std::string_view name_of(Severity severity) {
    constexpr std::string_view names[] = {"note", "warning", "error"};
    return names[static_cast<int>(severity)];
}

void append(Findings& to, Findings more) {
    std::ranges::move(more, std::back_inserter(to));
}

std::size_t count(std::span<const Finding> findings, Severity severity) {
    return std::ranges::count(findings, severity, &Finding::severity);
}

bool has_errors(std::span<const Finding> findings) {
    return count(findings, Severity::error) > 0;
}

Finding unreadable(const Error& error) {
    return {&unreadable_file, error.origin(), error.cause()};
}

} // namespace mw
