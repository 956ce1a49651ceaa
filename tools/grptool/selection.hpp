#pragma once

#include "archive/archive.hpp"
#include "cli/option.hpp"

namespace mw::grptool {

inline constexpr cli::Option archive_argument{"ARCHIVE", "",
                                              "A GRP, ZIP, PK3, WAD, SSI or RFF, or a folder",
                                              cli::Role::input, cli::Count::one};

constexpr cli::Option names_argument(cli::Count count) {
    return {"NAME", "", "Entries, in any letter case; * and ? are wildcards", cli::Role::setting,
            count};
}

// Whether a pattern fits the whole of an entry's name or its last part.
bool names_entry(std::string_view pattern, const Entry& entry);

// The entries that any pattern names, in the archive's order; all of them if there is no pattern.
// Throws if a pattern names nothing.
std::vector<const Entry*> select_entries(const Archive& archive,
                                         std::span<const std::string> patterns);

// Whether no later entry has the same name.
bool wins(const Archive& archive, const Entry& entry);

bool same_contents(const ArchivedFile& a, const ArchivedFile& b);

} // namespace mw::grptool
