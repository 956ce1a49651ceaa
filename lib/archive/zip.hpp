#pragma once

#include "archive/store.hpp"

// ZIP and PK3, through libzip.
namespace mw {

// The most that one entry may unpack to in memory. Streaming has no limit.
inline constexpr std::uint64_t max_unzipped_size = 1 << 30;

struct OpenZip {
    // Folders are left out. Names are UTF-8, with forward slashes.
    std::vector<Entry> entries;
    std::unique_ptr<Store> store;
};

bool is_zip(ByteView start);
// Whether the file ends as a ZIP does. One that extracts itself starts as a program.
bool ends_as_zip(const SystemFile& file);
OpenZip open_zip(SystemFile file, const Path& path);

// Dates and permissions are fixed, so the same contents give the same bytes.
void write_zip(const Archive& contents, OutputFile& out);

struct ArchiveChanges;
// Writes `zip` with the changes made. All else is copied as it is, without being unpacked.
void write_changed_zip(const Archive& zip, const ArchiveChanges& changes, OutputFile& out);

} // namespace mw
