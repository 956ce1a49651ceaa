#include "archive/archive.hpp"

#include "support/archives.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"
#include "support/zips.hpp"

namespace mw::test {
namespace {

using namespace std::string_literals;

// "level" 20,000 times, from Python's zipfile and lzma.
const std::string lzma_levels =
    "\x09\x04\x05\x00\x5D\x00\x00\x80\x00\x00\x36\x19\x4B\x32\xE9\x2B\x45\xEC\x0D\x6E\x19\x97"
    "\x1B\x4F\xC7\x4F\xCB\xCF\x77\xF7\x75\x2A\x5A\x0C\x33\xCF\x94\xFB\x6B\x9C\x89\x78\xBC\x7F"
    "\x2C\x05\x4D\xA1\xA6\xD4\x5E\x49\xE7\xFF\xE6\x66\xE3\xC7\x24\x53\x9A\xDF\xA4\xFE\x18\x22"
    "\xE7\x33\x02\x90\xC2\xC6\x2D\x1C\x6D\xF9\x9A\x94\xB6\xEC\x19\xA0\x98\x51\x9C\x5D\x67\xF9"
    "\xBE\x9F\xD4\xF0\xC4\x17\xDF\x94\xA2\x48\xBF\xFF\xFF\xEE\x22\x00\x00"s;
const std::string xz_levels =
    "\xFD\x37\x7A\x58\x5A\x00\x00\x04\xE6\xD6\xB4\x46\x02\x00\x21\x01\x16\x00\x00\x00\x74\x2F"
    "\xE5\xA3\xE1\x86\x9F\x00\x59\x5D\x00\x36\x19\x4B\x32\xE9\x2B\x45\xEC\x0D\x6E\x19\x97\x1B"
    "\x4F\xC7\x4F\xCB\xCF\x77\xF7\x75\x2A\x5A\x0C\x33\xCF\x94\xFB\x6B\x9C\x89\x78\xBC\x7F\x2C"
    "\x05\x4D\xA1\xA6\xD4\x5E\x49\xE7\xFF\xE6\x66\xE3\xC7\x24\x53\x9A\xDF\xA4\xFE\x18\x22\xE7"
    "\x33\x02\x90\xC2\xC6\x2D\x1C\x6D\xF9\x9A\x94\xB6\xEC\x19\xA0\x98\x51\x9C\x5D\x67\xF9\xBE"
    "\x9F\xD4\xF0\xC4\x17\xDF\x94\x74\xC5\x00\x00\x00\x00\x00\xBE\x4F\xAC\x23\xB4\xC1\x29\x4B"
    "\x00\x01\x75\xA0\x8D\x06\x00\x00\x6D\xC5\x23\xF3\xB1\xC4\x67\xFB\x02\x00\x00\x00\x00\x04"
    "\x59\x5A"s;

std::string many_levels() {
    std::string text;
    for (int i = 0; i < 20'000; ++i)
        text += "level";
    return text;
}

TEST(Zip, ReadsNamesAsWindowsArchiversWriteThem) {
    const Scratch folder;
    const Path path = folder.write("a.zip", zip_of({{"maps\\"}, {"maps\\CAF\x90.MAP", "level"}}));
    EXPECT_EQ(contents_of(path), (Contents{{"maps/CAFÉ.MAP", "level"}}));
}

TEST(Zip, HidesWhatFinderAdds) {
    const Scratch folder;
    const Path path = folder.write(
        "a.zip", zip_of({{"A.MAP", "1"}, {"__MACOSX/._A.MAP"}, {"x/._B.MAP"}, {"x/.DS_Store"}}));
    EXPECT_EQ(contents_of(path), (Contents{{"A.MAP", "1"}}));
    EXPECT_EQ(Archive::open(path, FinderFiles::shown).entries().size(), 4U);
}

TEST(Zip, IsFoundAfterOtherData) {
    const Scratch folder;
    for (const bool absolute : {false, true}) {
        const std::string zip = zip_of({{"A", "1"}}, "comment", "MZ, a program", absolute);
        EXPECT_EQ(contents_of(folder.write("a.zip", zip)), (Contents{{"A", "1"}}));
        EXPECT_EQ(Archive::open_any(folder.write("a.exe", zip)).kind(), ArchiveKind::zip);
        EXPECT_EQ(Archive::open_any(folder.write("a.png", zip)).kind(), ArchiveKind::loose_file);
    }
}

TEST(Zip, UnpacksLzmaAndXz) {
    const Scratch folder;
    const std::string text = many_levels();
    const Archive zip = Archive::open(
        folder.write("a.zip", zip_of({{"A", text, 14, lzma_levels}, {"B", text, 95, xz_levels}})));
    for (const Entry& entry : zip.entries()) {
        EXPECT_TRUE(zip.read(entry).text() == text);
        EXPECT_EQ(zip.read_start(entry, 7).text(), "levelle");
    }
}

TEST(Zip, NamesAnLzmaEntryThatIsCutOffOrAltered) {
    const Scratch folder;
    const std::string text = many_levels();
    const auto expect_damaged = [&](const ZipEntry& entry) {
        EXPECT_THAT([&] { contents_of(folder.write("a.zip", zip_of({entry}))); },
                    fails_with("a.zip:A: damaged"));
    };
    for (const std::size_t length : {0, 5, 9, 30})
        expect_damaged({"A", text, 14, lzma_levels.substr(0, length)});
    expect_damaged({"A", "x" + text.substr(1), 14, lzma_levels});
    expect_damaged({"A", text + "x", 14, lzma_levels});
}

TEST(Zip, NamesAMethodThatItCannotUnpack) {
    const Scratch folder;
    const Path path = folder.write("a.zip", zip_of({{"A", "1", 9}}));
    EXPECT_THAT([&] { contents_of(path); }, fails_with("compressed with Deflate64"));
}

TEST(Zip, TakesEntriesFromAnotherButNotDamagedOnes) {
    const Scratch folder;
    const Contents contents{{"A", many_levels()}, {"B", ""}, {"C", "1"}};
    write_archive(folder / "a.zip", contents);
    const auto repack = [&] {
        write_archive(Archive::gather(folder / "b.zip", ArchiveKind::zip,
                                      files_of(Archive::open(folder / "a.zip"))));
    };
    repack();
    EXPECT_TRUE(contents_of(folder / "b.zip") == contents);
    EXPECT_EQ(folder.read("b.zip"), folder.read("a.zip"));

    std::string damaged = folder.read("a.zip");
    damaged[60] ^= 1;
    folder.write("a.zip", damaged);
    EXPECT_THAT(repack, fails_with("a.zip:A: damaged"));
}

RC_GTEST_PROP(Archive, ReadsTheStartOfAnEntry, ()) {
    const Scratch folder;
    const std::string text(text_of(any_bytes(any_between(0, 40))));
    const std::size_t count = any_between(0, 50);
    write_archive(folder / "a.zip", {{"A", text}});
    write_archive(folder / "a.grp", {{"A", text}});
    folder.write("loose/A", text);
    for (const Archive& archive : {Archive::open(folder / "a.zip"), Archive::open(folder / "a.grp"),
                                   Archive::open(folder / "loose"), archive_of({{"A", text}})})
        RC_ASSERT(std::string(archive.read_start(archive.entries()[0], count).text()) ==
                  text.substr(0, count));
}

} // namespace
} // namespace mw::test
