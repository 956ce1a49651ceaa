#include "archive/grp.hpp"
#include "archive/wad.hpp"
#include "base/byte_writer.hpp"

#include "support/archives.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

Contents any_contents(int longest_name) {
    Contents contents(any_between(0, 6));
    for (auto& [name, text] : contents) {
        name = any_name(longest_name);
        text = text_of(any_bytes(any_between(0, 300)));
    }
    return contents;
}

Bytes ssi_of(int version, const Contents& contents) {
    ByteWriter out;
    const auto string = [&](std::string_view text, std::size_t width) {
        out.u8(text.size());
        out.name(text, width);
    };
    out.i32(version);
    out.i32(contents.size());
    string("Title", 32);
    if (version == 2)
        string("RUN.EXE", 12);
    for (int line = 0; line < 3; ++line)
        string("About", 70);
    for (const auto& [name, text] : contents) {
        string(name, 12);
        out.i32(text.size());
        out.name("", 104);
    }
    for (const auto& [name, text] : contents)
        out.append(text);
    return out.finish();
}

std::string scrambled(std::string text, std::size_t key, std::size_t length) {
    for (std::size_t n = 0; n < length; ++n)
        text[n] ^= (key + n) / 2;
    return text;
}

// Holds one scrambled file, BLOOD.INI.
Bytes rff_of(int version, const std::string& text) {
    const std::size_t directory = 32 + text.size();
    ByteWriter record;
    record.name("", 16);
    record.u32(32);
    record.u32(text.size());
    record.name("", 8);
    record.u8(16);
    record.name("INIBLOOD", 15);

    ByteWriter out;
    out.append("RFF\x1A");
    out.u32(version);
    out.u32(directory);
    out.u32(1);
    out.name("", 16);
    out.append(scrambled(text, 0, 256));
    out.append(scrambled(std::string(text_of(record.finish())), directory * (1 + version % 256),
                         version >= 0x300 ? 48 : 0));
    return out.finish();
}

RC_GTEST_PROP(Grp, ReadsBackWithOrderAndDuplicates, ()) {
    const Scratch folder;
    const Contents contents = any_contents(grp_name_length);
    write_archive(folder / "a.grp", contents);
    RC_ASSERT(contents_of(folder / "a.grp") == contents);
}

RC_GTEST_PROP(Zip, ReadsBack, ()) {
    const Scratch folder;
    Contents contents = any_contents(30);
    int number = 0;
    for (auto& [name, text] : contents)
        name = fmt::format("folder{}/{}", ++number, name);
    write_archive(folder / "a.zip", contents);
    RC_ASSERT(contents_of(folder / "a.zip") == contents);
}

RC_GTEST_PROP(Wad, ReadsBack, ()) {
    const Scratch folder;
    const Contents contents = any_contents(lump_name_length);
    std::vector<LumpView> lumps;
    for (const auto& [name, text] : contents)
        lumps.push_back({name, bytes_of(text)});
    RC_ASSERT(contents_of(folder.write("a.wad", write_pwad(lumps))) == contents);
}

TEST(Ssi, ReadsBothVersions) {
    const Scratch folder;
    const Contents contents{{"TWELVE12.MAP", "level"}, {"A.CON", "script"}};
    for (const int version : {1, 2})
        EXPECT_EQ(contents_of(folder.write("a.ssi", ssi_of(version, contents))), contents);
}

TEST(Rff, UnscramblesItsDirectoryAndTheStartOfFiles) {
    const Scratch folder;
    const std::string text(300, 'x');
    for (const int version : {0x200, 0x300, 0x301}) {
        const Path path = folder.write("a.rff", rff_of(version, text));
        EXPECT_EQ(contents_of(path), (Contents{{"BLOOD.INI", text}}));
        const Archive archive = Archive::open(path);
        EXPECT_EQ(archive.crc(archive.entries()[0]), crc32(bytes_of(text)));
    }
    EXPECT_THAT([&] { Archive::open(folder.write("a.rff", rff_of(0x400, text))); },
                fails_with("version 4.0"));
}

TEST(Archive, NamesTheFileWhereverItIsCutOff) {
    const Scratch folder;
    const Contents contents{{"A.MAP", "level"}};
    write_archive(folder / "a.grp", contents);
    write_archive(folder / "a.zip", contents);
    folder.write("a.wad", write_pwad(std::vector<LumpView>{{"A", bytes_of("lump")}}));
    folder.write("a.ssi", ssi_of(2, contents));
    folder.write("a.rff", rff_of(0x301, std::string(256, 'x')));
    for (const std::string& name : folder.files()) {
        const std::string whole = folder.read(name);
        for (std::size_t cut = 1; cut <= whole.size(); cut += 3)
            EXPECT_THAT(
                [&] { Archive::open(folder.write("cut", whole.substr(0, whole.size() - cut))); },
                fails_with("cut: "))
                << name << " less " << cut;
    }
}

TEST(Grp, RefusesWildCountsAndTwoGibibytes) {
    EXPECT_THAT([] { read_grp_directory(bytes_of("KenSilverman\xFF\xFF\xFF\x7F")); },
                fails_with("2147483647 files"));
    EXPECT_THAT(
        [] {
            write_grp_directory(std::vector<Entry>{{"A", 0, INT32_MAX}});
        },
        fails_with("less than 2 GiB"));
}

TEST(Zip, NamesAnEntryThatIsDamaged) {
    const Scratch folder;
    write_archive(folder / "a.zip", {{"A.TXT", std::string(1000, 'a')}});
    std::string bytes = folder.read("a.zip");
    bytes[bytes.find("A.TXT") + 7] ^= 1;
    EXPECT_THAT([&] { contents_of(folder.write("a.zip", bytes)); },
                fails_with("a.zip:A.TXT: damaged"));
}

TEST(Archive, KeepsTheOldFileWhenASourceVanishesWhileWriting) {
    for (const ArchiveKind kind : {ArchiveKind::grp, ArchiveKind::zip}) {
        const Scratch folder;
        const Archive source = Archive::of_file(folder.write("A.TXT", "text"));
        const Archive packed =
            Archive::gather(folder.write("out", "old"), kind,
                            {{"A.TXT", ArchivedFile{source, source.entries().data()}}});
        remove(folder / "A.TXT");
        EXPECT_THAT([&] { write_archive(packed); }, fails_with("A.TXT: cannot open"));
        EXPECT_EQ(contents_of(folder.path()), (Contents{{"out", "old"}}));
        EXPECT_EQ(folder.files().size(), 1U);
    }
}

TEST(Folder, FollowsLinksButNotInCircles) {
    const Scratch folder;
    folder.write("mod/a", "1");
    folder.write("mod/.git/b", "2");
    folder.write("shared/c", "3");
    create_directory_symlink(folder / "shared", folder / "mod/linked");
    create_directory_symlink(folder.path(), folder / "mod/up");
    EXPECT_EQ(contents_of(folder / "mod"), (Contents{{"a", "1"}, {"linked/c", "3"}}));
}

} // namespace
} // namespace mw::test
