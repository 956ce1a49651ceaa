#include "archive/source_folder.hpp"

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::string_view ignore_file_name = ".grpignore";
constexpr std::string_view always_ignored[] = {"Thumbs.db", "desktop.ini", "modwright.toml"};

// A pattern with a slash before its end is a path from the top; any other fits at every depth.
bool fits_pattern(std::string_view name, std::string_view pattern) {
    if (pattern.ends_with('/'))
        pattern.remove_suffix(1);
    const bool from_top = pattern.find('/') != pattern.npos;
    if (pattern.starts_with('/'))
        pattern.remove_prefix(1);
    return std::ranges::any_of(split_words(name, "/"), [&](std::string_view part) {
        return matches_wildcard(pattern,
                                from_top ? std::string_view(name.begin(), part.end()) : part);
    });
}

// As in git, the last pattern that fits decides, and one that starts with ! takes a file back.
bool is_ignored(std::string_view name, std::span<const std::string> patterns) {
    bool ignored = false;
    for (const std::string_view pattern : patterns)
        if (const bool keeps = pattern.starts_with('!');
            fits_pattern(name, pattern.substr(keeps ? 1 : 0)))
            ignored = !keeps;
    return ignored;
}

} // namespace

std::vector<std::string> read_name_list(const Path& path) {
    const Blob list = read_file(path);
    if (list.text().find('\0') != std::string_view::npos)
        fail(list.origin(), "not a list of names in UTF-8; if it is UTF-16, save it as UTF-8");
    std::vector<std::string> items;
    for (std::string_view line : split_lines(bounded_text(list))) {
        line = trim(line);
        if (line.size() > 1 && line.front() == '"' && line.back() == '"')
            line = line.substr(1, line.size() - 2);
        if (!line.empty() && !line.starts_with('#'))
            std::ranges::replace(items.emplace_back(line), '\\', '/');
    }
    return items;
}

std::vector<NamedFile> files_to_pack(const Archive& folder,
                                     std::span<const std::string> more_patterns) {
    std::vector<std::string> patterns;
    if (std::error_code ignored; exists(folder.path() / ignore_file_name, ignored))
        patterns = read_name_list(folder.path() / ignore_file_name);
    patterns.insert(patterns.end(), std::begin(always_ignored), std::end(always_ignored));
    patterns.insert(patterns.end(), more_patterns.begin(), more_patterns.end());

    std::vector<NamedFile> files;
    for (const Entry& entry : folder.entries())
        if (!is_ignored(entry.name, patterns))
            files.push_back({entry.name, ArchivedFile{folder, &entry}});
    return files;
}

} // namespace mw
