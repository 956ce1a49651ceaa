#pragma once

#include "archive/archive.hpp"

// Entries chosen by name.
namespace mw {

// Whether a pattern fits the whole of an entry's name or its last part.
bool names_entry(std::string_view pattern, const Entry& entry);

// The entries that any pattern names, in the archive's order; all of them if there is no pattern.
// Throws if a pattern names nothing.
std::vector<const Entry*> select_entries(const Archive& archive,
                                         std::span<const std::string> patterns);

// Whether no later entry has the same name.
bool wins(const Archive& archive, const Entry& entry);

bool same_contents(const ArchivedFile& a, const ArchivedFile& b);

} // namespace mw
