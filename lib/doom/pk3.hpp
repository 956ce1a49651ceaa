#pragma once

#include "doom/lumps.hpp"

#include <mutex>

// A ZIP or a folder as ZDoom reads it. Paths are sorted without regard to case, and the first
// folder of each gives its section. A file's lump name is its leaf less the last extension, cut to
// eight characters. `filter/NAME/PATH` counts as PATH, after all the rest, if NAME fits the game.
namespace mw::doom {

struct Pk3Entry {
    const Entry* entry;
    std::string stored_path; // Less the one top folder, if that is dropped.
    std::string path;        // Less its filter too. Empty if the filter is another game's.

    Section section() const;
    LumpName name() const;
    // Such a WAD is loaded as a file of its own, after the PK3.
    bool is_inner_wad() const;
};

// In the order of loading, without the backups and programs that ZDoom leaves out.
std::vector<Pk3Entry> read_pk3_directory(const Archive& archive,
                                         std::span<const std::string> filters = {});

// Where a section's files go: "flats". Empty for `global` and `unnamed`.
std::string_view pk3_folder(Section section);

// NAME, for maps/NAME.wad. It may be longer than a lump's.
std::optional<LumpName> map_named_by(std::string_view path);

// The contents of one entry. Any number of threads may use it.
class Pk3File {
public:
    Pk3File(const Archive& archive, Pk3Entry entry)
        : source_{archive, entry.entry}, entry_(std::move(entry)) {}

    const ArchivedFile& source() const { return source_; }
    const Pk3Entry& entry() const { return entry_; }

    // Each is read when first asked for, and then kept.
    ByteView contents() const;
    ByteView head() const;
    const Wad& as_wad() const;

private:
    ArchivedFile source_;
    Pk3Entry entry_;
    mutable std::mutex mutex_;
    mutable std::optional<Blob> contents_;
    mutable std::optional<Bytes> head_;
    mutable std::optional<Wad> wad_;
};

} // namespace mw::doom
