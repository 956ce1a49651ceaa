#include "archive/stub_file.hpp"

#include "archive/zip/lzma.hpp"
#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/limits.hpp"

#include <map>
#include <utility>

namespace mw {
namespace {

constexpr std::string_view stub_magic{"MWSTUB\x1A\x01", 8};
constexpr std::size_t signature_bytes = 4; // "IWAD" or "PWAD".
constexpr std::size_t most_stub_bytes = 512 << 20;

// An entry that is empty shares its offset with the next.
using Checksums = std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t>;

class StubStore : public Store {
public:
    StubStore(Blob contents, Checksums crcs)
        : contents_(std::make_shared<const Blob>(std::move(contents))), crcs_(std::move(crcs)) {}

    const Blob& contents() const { return *contents_; }

    Origin origin(const Entry& entry) const override {
        return {contents_->origin().file, entry.name};
    }
    Blob read(const Entry& entry) const override { return read_start(entry, entry.size); }
    Blob read_start(const Entry& entry, std::size_t count) const override {
        return {origin(entry), contents_->bytes().subspan(entry.offset, count), contents_};
    }
    void stream(const Entry& entry, const ByteSink& sink) const override {
        sink(read(entry).bytes());
    }
    std::uint32_t crc(const Entry& entry) const override {
        return crcs_.at({entry.offset, entry.size});
    }

private:
    std::shared_ptr<const Blob> contents_;
    Checksums crcs_;
};

const StubStore* stub_store_of(const Archive& archive) {
    return dynamic_cast<const StubStore*>(&store_of(archive));
}

Bytes unpack_stand_ins(ByteView packed, std::size_t size, const Origin& origin) {
    Bytes contents;
    unpack_xz([&] { return std::exchange(packed, {}); }, size,
              [&](ByteView piece) { contents.insert(contents.end(), piece.begin(), piece.end()); },
              origin);
    if (contents.size() != size)
        fail(origin, "the stub is cut off; make it again with `modwright stub`");
    return contents;
}

} // namespace

bool can_be_stubbed(ArchiveKind kind) {
    return kind == ArchiveKind::wad || kind == ArchiveKind::grp || kind == ArchiveKind::ssi ||
           kind == ArchiveKind::rff || kind == ArchiveKind::folder;
}

bool is_stub(ByteView start) {
    return text_of(start).starts_with(stub_magic);
}

bool is_stub_file(const Path& path) {
    return is_regular_file(path) && is_stub(read_file(path).bytes());
}

bool is_stub(const Archive& archive) {
    return stub_store_of(archive) != nullptr;
}

OpenStub open_stub(const Blob& file) {
    constexpr std::size_t smallest_row = 9;
    ByteReader in(file);
    in.skip(stub_magic.size());
    OpenStub stub{static_cast<ArchiveKind>(in.u8())};
    if (!can_be_stubbed(stub.kind))
        in.fail("the stub is of no known kind of archive");
    const std::size_t count = in.checked_count(in.u32(), smallest_row, "entries");
    stub.entries.resize(at_most(max_records, count, "entries", file.origin()));

    Checksums crcs;
    std::size_t end = signature_bytes;
    for (Entry& entry : stub.entries) {
        entry.name = text_of(in.take(in.u8()));
        entry.offset = end;
        entry.size = in.u32();
        crcs[{entry.offset, entry.size}] = in.u32();
        end += entry.size;
        check_stub_size(end - signature_bytes, file.origin());
    }
    stub.store = std::make_unique<StubStore>(
        Blob(file.origin(), unpack_stand_ins(in.rest(), end, file.origin())), std::move(crcs));
    return stub;
}

Bytes write_stub(ArchiveKind kind, ByteView first_four, std::span<const StubEntry> entries) {
    ByteWriter out;
    out.append(stub_magic);
    out.u8(static_cast<std::uint8_t>(kind));
    out.u32(entries.size());
    ByteWriter contents;
    contents.append(first_four.first(signature_bytes));
    for (const StubEntry& entry : entries) {
        out.u8(at_most(UINT8_MAX, entry.name.size(), "letters in a name", {entry.name}));
        out.append(entry.name);
        out.u32(entry.stand_in.size());
        out.u32(entry.crc);
        contents.append(entry.stand_in);
    }
    out.append(pack_xz(contents.finish()));
    return out.finish();
}

void check_stub_size(std::size_t bytes, const Origin& origin) {
    at_most(most_stub_bytes, bytes, "bytes", origin);
}

Blob whole_contents(const Archive& archive) {
    const StubStore* stub = stub_store_of(archive);
    return stub != nullptr ? stub->contents() : read_file(archive.path());
}

} // namespace mw
