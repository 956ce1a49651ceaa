#pragma once

#include "archive/store.hpp"

// A stub stands in for a game's archive where that may not be kept. It has 8 bytes of magic, the
// archive's kind in a byte and a 32-bit count; for each entry a name after its length in a byte, a
// size and the CRC-32 of its true contents; then one XZ stream, of the archive's first four bytes
// and each entry's stand-in.
namespace mw {

struct StubEntry {
    std::string name;
    std::uint32_t crc = 0;
    Bytes stand_in; // As long as the true contents.
    bool operator==(const StubEntry&) const = default;
};

struct OpenStub {
    ArchiveKind kind;
    std::vector<Entry> entries;
    std::unique_ptr<Store> store;
};

// The kinds that games come in: WAD, GRP, SSI, RFF and folder.
bool can_be_stubbed(ArchiveKind kind);

bool is_stub(ByteView start);
bool is_stub_file(const Path& path);
bool is_stub(const Archive& archive);

OpenStub open_stub(const Blob& file);
Bytes write_stub(ArchiveKind kind, ByteView first_four, std::span<const StubEntry> entries);

// Throws if entries of so many bytes in all are more than a stub may stand for.
void check_stub_size(std::size_t bytes, const Origin& origin);

// The bytes that the offsets of an archive's entries count from: its file's, or a stub's stand-ins.
Blob whole_contents(const Archive& archive);

} // namespace mw
