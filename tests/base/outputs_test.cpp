#include "base/outputs.hpp"

#include "base/input_log.hpp"
#include "support/expect.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

using std::filesystem::perms;

std::string no_loss(const Path&) {
    return "";
}

TEST(CheckOutput, RefusesAnInputUnderAnySpellingEvenIfForced) {
    const Scratch folder;
    const InputLog inputs;
    read_file(folder.write("a", "input"));
    create_symlink(Path("a"), folder / "soft");
    create_hard_link(folder / "a", folder / "hard");
    for (const char* name : {"a", "soft", "hard", "none/../a", "none/../soft"})
        EXPECT_THAT([&] { check_output(folder / name, true, no_loss); }, fails_with("is an input"));
}

TEST(CheckOutput, SaysWhatWouldBeLostUnlessForced) {
    const Scratch folder;
    const InputLog inputs;
    const Path path = folder.write("a", "old");
    check_output(path, false, unless_identical(bytes_of("old")));
    EXPECT_THAT([&] { check_output(path, false, unless_identical(bytes_of("new"))); },
                fails_with("differs; --force replaces it"));
    permissions(path, perms::owner_read);
    EXPECT_THAT([&] { check_output(path, false, no_loss); }, fails_with("read-only"));
    EXPECT_NO_THROW(check_output(path, true, unless_identical(bytes_of("new"))));
}

TEST(FileEdit, KeepsLinksAndPermissions) {
    const Scratch folder;
    permissions(folder.write("a", "old"), perms::owner_all);
    create_symlink(Path("a"), folder / "soft");
    FileEdit(folder / "soft").write("first");
    EXPECT_EQ(folder.read("a"), "first");

    create_hard_link(folder / "a", folder / "hard");
    for (const std::string_view text : {"much longer", "short"}) {
        FileEdit(folder / "soft").write(text);
        EXPECT_EQ(folder.read("hard"), text);
    }
    EXPECT_TRUE(is_symlink(folder / "soft"));
    EXPECT_EQ(status(folder / "a").permissions(), perms::owner_all);
    EXPECT_THAT(folder.files(), testing::ElementsAre("a", "hard", "soft"));
}

TEST(FileEdit, CreatesTheFileThatALinkLeadsTo) {
    const Scratch folder;
    create_symlink(Path("a"), folder / "soft");
    FileEdit(folder / "soft").write("new");
    EXPECT_EQ(folder.read("a"), "new");
}

TEST(FileEdit, RefusesAReadOnlyFileAndOneThatChangedMeanwhile) {
    const Scratch folder;
    permissions(folder.write("a", "old"), perms::owner_read);
    EXPECT_THAT([&] { return FileEdit(folder / "a"); }, fails_with("read-only"));

    const FileEdit edit(folder.write("b", "old"));
    folder.write("b", "from an editor");
    EXPECT_THAT([&] { edit.write("new"); }, fails_with("another program wrote it"));
    EXPECT_EQ(folder.read("b"), "from an editor");
}

TEST(MappedFile, ThatShrinksEndsTheRunWithAnErrorAndNoDraft) {
    const Scratch folder;
    for (const bool read_by_kernel : {false, true}) {
        const Path path = folder.write("big", std::string(2 << 20, 'a'));
        const auto cut_short = [&] {
            prepare_process();
            const Blob big = read_file(path);
            OutputFile out(folder / "out");
            resize_file(path, 100);
            if (read_by_kernel)
                out.write(big.bytes());
            out.write(bytes_of(std::to_string(crc32(big.bytes()))));
        };
        EXPECT_EXIT(cut_short(), testing::ExitedWithCode(2), "error: .*big: cut off while");
        EXPECT_THAT(folder.files(), testing::ElementsAre("big"));
    }
}

} // namespace
} // namespace mw::test
