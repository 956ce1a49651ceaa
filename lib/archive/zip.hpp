#pragma once

#include "archive/store.hpp"

// ZIP and PK3, through libzip.
namespace mw {

// The most that one entry may unpack to in memory. Streaming has no limit.
inline constexpr std::uint64_t max_unzipped_size = 1 << 30;

struct OpenZip {
    std::vector<Entry> entries; // Folders are left out.
    std::unique_ptr<Store> store;
};

bool is_zip(ByteView start);
OpenZip open_zip(const Path& path);

// Dates and permissions are fixed, so the same contents give the same bytes.
void write_zip(const Archive& contents, OutputFile& out);

} // namespace mw
