#include "archive/selection.hpp"

#include "archive/stub_file.hpp"
#include "base/name.hpp"
#include "base/spelling.hpp"

#include <algorithm>

namespace mw {

bool names_entry(std::string_view pattern, const Entry& entry) {
    const Name wanted(pattern);
    return matches_wildcard(wanted.text(), Name(entry.name).text()) ||
           matches_wildcard(pattern, leaf_of(entry.name));
}

std::vector<const Entry*> select_entries(const Archive& archive,
                                         std::span<const std::string> patterns) {
    const std::span<const Entry> entries = archive.entries();
    std::vector<bool> named(entries.size(), patterns.empty());
    for (const std::string& pattern : patterns) {
        // "game.con" means that file if there is one, and not "old/game.con" as well.
        const bool exact = archive.find(pattern) != nullptr;
        const Name name(pattern);
        bool found = false;
        for (std::size_t i = 0; i < entries.size(); ++i)
            if (exact ? Name(entries[i].name) == name : names_entry(pattern, entries[i]))
                named[i] = found = true;
        if (!found)
            fail(Origin{archive.path().string()}, "nothing in it is named {}{}", pattern,
                 did_you_mean(pattern, entries, &Entry::name));
    }
    std::vector<const Entry*> selected;
    for (std::size_t i = 0; i < entries.size(); ++i)
        if (named[i])
            selected.push_back(&entries[i]);
    return selected;
}

bool wins(const Archive& archive, const Entry& entry) {
    return archive.find(entry.name) == &entry;
}

bool same_contents(const ArchivedFile& a, const ArchivedFile& b) {
    if (a.entry->size != b.entry->size)
        return false;
    return is_stub(a.archive) || is_stub(b.archive)
               ? a.archive.crc(*a.entry) == b.archive.crc(*b.entry)
               : a.read().text() == b.read().text();
}

} // namespace mw
