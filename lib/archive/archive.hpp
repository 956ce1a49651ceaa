#pragma once

#include "archive/entry.hpp"
#include "base/files.hpp"

#include <memory>
#include <span>
#include <variant>

namespace mw {

enum class ArchiveKind { grp, wad, zip, ssi, rff, folder, loose_file };

// "GRP", "folder".
std::string_view name_of(ArchiveKind kind);

class Store;
struct NamedFile;

// Named contents on disk. Opening one reads its directory and nothing else. Copies share the open
// file and the entries, and any number of threads may read at once.
class Archive {
public:
    // A folder, or a file in one of the archive formats, told by its contents. Throws otherwise.
    static Archive open(const Path& path);
    // The same, but any other file becomes an archive of one entry, itself, unless its extension
    // says that it is a damaged archive.
    static Archive open_any(const Path& path);
    // A file as an archive of one entry, whatever it holds.
    static Archive of_file(const Path& path);
    // What an archive of `kind` at `path` would be if it held `files`, which stay where they are.
    static Archive gather(const Path& path, ArchiveKind kind, std::vector<NamedFile> files);

    ArchiveKind kind() const;
    const Path& path() const;
    std::span<const Entry> entries() const;

    // The last entry of that name, ignoring case, or null.
    const Entry* find(std::string_view name) const;
    Origin origin(const Entry& entry) const;
    Blob read(const Entry& entry) const;

    // These three work in constant memory.
    void stream(const Entry& entry, const ByteSink& sink) const;
    void copy(const Entry& entry, OutputFile& out) const;
    std::uint32_t crc(const Entry& entry) const;

private:
    struct State;
    Archive(const Path& path, ArchiveKind kind, std::vector<Entry> entries,
            std::unique_ptr<const Store> store);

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

// Contents from another archive or from memory, and the name that they are to have.
struct NamedFile {
    std::string name;
    std::variant<ArchivedFile, Blob> contents;

    Origin origin() const;
};

} // namespace mw
