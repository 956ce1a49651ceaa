#pragma once

#include "archive/entry.hpp"
#include "base/files.hpp"

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace mw {

enum class ArchiveKind { grp, wad, zip, ssi, rff, folder, loose_file };

// "GRP", "folder".
std::string_view name_of(ArchiveKind kind);

// What macOS adds to a ZIP: __MACOSX/, ._NAME and .DS_Store. They are no part of a mod.
enum class FinderFiles { hidden, shown };

class Store;
struct NamedFile;

// Named contents on disk. Opening one reads its directory and nothing else. Copies share the open
// file and the entries, and any number of threads may read at once.
class Archive {
public:
    // A folder, or a file in one of the archive formats, told by its contents. Throws otherwise.
    static Archive open(const Path& path, FinderFiles finder_files = FinderFiles::hidden);
    // The same, but any other file becomes an archive of one entry, itself, unless its extension
    // says that it is a damaged archive.
    static Archive open_any(const Path& path);
    // A file as an archive of one entry, whatever it holds.
    static Archive of_file(const Path& path);
    // An RFF that may itself lie in an archive. Throws if it is none.
    static Archive of_rff(const Blob& file);
    // What an archive of `kind` at `path` would be if it held `files`, which stay where they are.
    static Archive gather(const Path& path, ArchiveKind kind, std::vector<NamedFile> files,
                          std::vector<SkippedFile> skipped = {});

    ArchiveKind kind() const;
    const Path& path() const;
    std::span<const Entry> entries() const;
    // Only a folder has any. skipped_files() in folder.hpp reports them.
    std::span<const SkippedFile> skipped() const;

    // The last entry of that name, ignoring case, or null.
    const Entry* find(std::string_view name) const;
    Origin origin(const Entry& entry) const;
    Blob read(const Entry& entry) const;
    // Its first `count` bytes, or all if it has fewer. The rest is not unpacked.
    Blob read_start(const Entry& entry, std::size_t count) const;

    // These three work in constant memory.
    void stream(const Entry& entry, const ByteSink& sink) const;
    void copy(const Entry& entry, OutputFile& out) const;
    std::uint32_t crc(const Entry& entry) const;

private:
    struct State;
    friend const Store& store_of(const Archive& archive);
    Archive(const Path& path, ArchiveKind kind, std::vector<Entry> entries,
            std::unique_ptr<const Store> store, std::vector<SkippedFile> skipped = {});
    // `expected` says that it should be an archive, so its end is searched for a ZIP too.
    static std::optional<Archive> try_open(const Path& path, bool expected,
                                           FinderFiles finder_files);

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

// Every entry of `archive`, under its own name.
std::vector<NamedFile> files_of(const Archive& archive);

} // namespace mw
