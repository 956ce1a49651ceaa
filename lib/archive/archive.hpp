#pragma once

#include "archive/entry.hpp"
#include "base/files.hpp"

#include <memory>
#include <span>

namespace mw {

enum class ArchiveKind { grp, wad, folder, loose_file };

// Named contents on disk. Opening one reads its directory and nothing else. Copies share the open
// file and the entries, and any number of threads may read at once.
class Archive {
public:
    // A folder, or a file in one of the archive formats, told by its contents. Throws otherwise.
    static Archive open(const Path& path);
    // The same, but any other file becomes an archive of one entry: itself.
    static Archive open_any(const Path& path);

    ArchiveKind kind() const;
    const Path& path() const;
    std::span<const Entry> entries() const;

    // The last entry of that name, ignoring case, or null.
    const Entry* find(std::string_view name) const;
    Origin origin(const Entry& entry) const;
    Blob read(const Entry& entry) const;
    // Appends the entry to `out` in constant memory.
    void copy(const Entry& entry, OutputFile& out) const;

private:
    struct State;
    explicit Archive(std::shared_ptr<State> state);

    std::shared_ptr<const State> state_;
};

// An entry together with the archive that holds it.
struct ArchivedFile {
    Archive archive;
    const Entry* entry;

    const std::string& name() const { return entry->name; }
    Origin origin() const { return archive.origin(*entry); }
    Blob read() const { return archive.read(*entry); }
};

} // namespace mw
