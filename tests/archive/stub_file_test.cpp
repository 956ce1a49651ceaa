#include "archive/stub_file.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"

#include <random>

namespace mw::test {
namespace {

TEST(StubFile, ReadsWhatItWrote) {
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        std::vector<StubEntry> entries(random() % 6);
        for (StubEntry& entry : entries) {
            entry.name = std::string(random() % 12 + 1, 'A' + random() % 2);
            entry.stand_in.resize(random() % 3 * 50, random());
            entry.crc = entry.stand_in.empty() ? 0 : random();
        }
        const Scratch folder;
        const Archive stub = Archive::open(
            folder.write("a.stub", write_stub(ArchiveKind::wad, bytes_of("IWAD"), entries)));
        std::vector<StubEntry> read;
        for (const Entry& entry : stub.entries()) {
            const Blob blob = stub.read(entry);
            read.push_back(
                {entry.name, stub.crc(entry), {blob.bytes().begin(), blob.bytes().end()}});
        }
        EXPECT_EQ(read, entries);
        EXPECT_EQ(stub.kind(), ArchiveKind::wad);
        EXPECT_TRUE(whole_contents(stub).text().starts_with("IWAD"));
    }
}

TEST(StubFile, RefusesOneThatIsCutOffOrTooLarge) {
    const StubEntry entry{"A", 1, Bytes(1000, 7)};
    const Bytes whole = write_stub(ArchiveKind::grp, bytes_of("KenS"), {&entry, 1});
    EXPECT_THROW(open_stub(Blob({"a.stub"}, Bytes(whole.begin(), whole.begin() + 45))), Error);
    Bytes huge = whole;
    huge[18] = 0x7F; // The top byte of the entry's size.
    EXPECT_THAT([&] { open_stub(Blob({"a.stub"}, huge)); }, fails_with("a.stub"));
}

} // namespace
} // namespace mw::test
