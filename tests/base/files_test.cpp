#include "base/files.hpp"

#include "base/parallel.hpp"
#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"

#include <csignal>

namespace mw::test {
namespace {

using testing::ElementsAre;

TEST(OutputFile, LeavesTheOldFileUntilItCommits) {
    const Scratch folder;
    const Path path = folder.write("a", "old");
    {
        OutputFile abandoned(path);
        abandoned.write(bytes_of("new"));
    }
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.files(), ElementsAre("a"));
}

TEST(OutputFile, LeavesNoDraftWhenInterrupted) {
    const Scratch folder;
    const Path path = folder.write("a", "old");
    const auto interrupted = [&] {
        prepare_process();
        OutputFile out(path);
        out.write(bytes_of("new"));
        std::raise(SIGTERM);
    };
    EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGTERM), "");
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.files(), ElementsAre("a"));
}

TEST(OutputFile, LeavesNoDraftWhenInterruptedAmongOtherWriters) {
    const Scratch folder;
    const auto interrupted = [&] {
        prepare_process();
        parallel_for(100'000, 8, [&](std::size_t i) {
            if (i == 100)
                std::raise(SIGTERM);
            write_file(folder / "a", "new");
        });
    };
    for (int round = 0; round < 10; ++round)
        EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGTERM), "");
    EXPECT_THAT(folder.files(), ElementsAre("a"));
}

TEST(OutputFile, KeepsThePermissionsOfWhatItReplaces) {
    const Scratch folder;
    const Path path = folder.write("a", "old");
    permissions(path, std::filesystem::perms::owner_all);
    write_file(path, "new");
    EXPECT_EQ(status(path).permissions(), std::filesystem::perms::owner_all);
}

TEST(Files, NameTheFileAndTheCause) {
    const Scratch folder;
    EXPECT_THAT([&] { read_file(folder / "none"); }, fails_with("none: cannot open"));
    EXPECT_THAT([&] { read_file(folder.path()); }, fails_with("a file is needed"));
    EXPECT_THAT([&] { write_file(folder.path(), ""); }, fails_with("it is a folder"));
}

TEST(SystemFile, ReadsAndStreamsRangesOnEitherSideOfTheMappingSize) {
    const Scratch folder;
    std::string text(3 << 20, 'a');
    text[5000] = 'b';
    const SystemFile file = SystemFile::open(folder.write("big", text));
    for (const std::size_t size : {std::size_t{10}, std::size_t{2} << 20}) {
        std::string streamed;
        file.stream(4999, size, [&](ByteView piece) { streamed += text_of(piece); });
        EXPECT_TRUE(streamed == text.substr(4999, size));
        EXPECT_TRUE(file.read(4999, size, {}).text() == streamed);
    }
    EXPECT_THAT([&] { file.read(2 << 20, 2 << 20, {"big"}); }, fails_with("big: cut off"));
}

TEST(Wildcards, ExpandInAnyComponentInOrder) {
    const Scratch folder;
    for (const char* name : {"b/E1.MAP", "a/e2.map", "a/.hidden.map", "a/e2.txt", "c"})
        folder.write(name, "");
    EXPECT_THAT(expand_wildcards(folder / "?/*.map"),
                ElementsAre(folder / "a/e2.map", folder / "b/E1.MAP"));
    EXPECT_THAT(expand_wildcards(folder / "*/e2.txt"), ElementsAre(folder / "a/e2.txt"));
    EXPECT_THAT(expand_wildcards(folder / "none/*"), ElementsAre());
}

TEST(SafeFileName, EscapesWhatCouldLeaveTheFolderOrUpsetWindows) {
    EXPECT_EQ(safe_file_name("E1L1.MAP"), "E1L1.MAP");
    EXPECT_EQ(safe_file_name(".."), ".%2E");
    EXPECT_EQ(safe_file_name("C:\\a/b"), "C%3A%5Ca%2Fb");
    EXPECT_EQ(safe_file_name("aux.map"), "%61ux.map");
    EXPECT_EQ(safe_file_name("é\x82.MAP"), "é%82.MAP");
    EXPECT_EQ(name_behind("100%41"), "100%41");
}

RC_GTEST_PROP(SafeFileName, CanBeUndone, ()) {
    std::string name(text_of(any_bytes(any_between(1, 12))));
    std::erase(name, '%');
    RC_PRE(!name.empty());
    RC_ASSERT(name_behind(safe_file_name(name)) == name);
}

} // namespace
} // namespace mw::test
