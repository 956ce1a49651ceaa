#pragma once

#include "archive/archive.hpp"
#include "archive/glob.hpp"

// Which files of a mod's folder belong to the mod.
namespace mw {

inline constexpr std::string_view ignore_file_name = ".grpignore";

// Patterns as git reads them from a .gitignore, where it is set to ignore letter case.
class IgnoreList {
public:
    // One line of the file. Blank lines and comments are skipped.
    void add(std::string_view line);

    // What the last pattern that fits says, if any does: false if it starts with !.
    std::optional<bool> ignores(std::span<const std::string_view> path, bool is_folder) const;

private:
    struct Pattern {
        Glob glob;
        bool negated;
        bool folders_only;
        bool anchored; // It is a path from the top. Any other fits a name at every depth.
    };

    void add_pattern(std::string_view text);

    std::vector<Pattern> patterns_;
};

// The folder less what its .grpignore files or `more_patterns` leave out, and less the files that
// are never part of a mod.
Archive without_ignored(const Archive& folder, std::span<const std::string> more_patterns = {});

} // namespace mw
