#include "archive/edit.hpp"

#include "support/archives.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"
#include "support/zips.hpp"

#include <map>
#include <thread>

namespace mw::test {
namespace {

void edit(const Path& path, const Contents& added, const std::vector<std::string>& removed = {}) {
    ArchiveEdit editing(path);
    ArchiveChanges changes{.added = files_of(archive_of(added))};
    for (const std::string& name : removed)
        changes.removed.push_back(editing.archive().find(name));
    editing.apply(changes);
}

RC_GTEST_PROP(ArchiveEdit, ChangesJustWhatItIsAskedTo, (bool zip)) {
    const Scratch folder;
    const Path path = folder / (zip ? "a.zip" : "a.grp");
    std::map<std::string, std::string> expected;
    write_archive(path, {});
    for (int step = any_between(1, 8); step > 0; --step) {
        const std::string name = std::to_string(any_between(0, 3));
        if (any_between(0, 1) == 1 && expected.erase(name) > 0)
            edit(path, {}, {name});
        else
            edit(path, {{name, expected[name] = text_of(any_bytes(any_between(0, 99)))}});
    }
    Contents found = contents_of(path);
    std::ranges::sort(found);
    RC_ASSERT(found == Contents(expected.begin(), expected.end()));
}

TEST(ArchiveEdit, KeepsEveryOtherByteOfAZip) {
    const Scratch folder;
    const std::vector<ZipEntry> others{
        {.name = "docs\\CAF\x90.TXT", .text = "hello", .attributes = 0x21, .comment = "Read me"},
        {.name = "saves/", .attributes = 0x10},
        {.name = "__MACOSX/._A", .text = "finder"},
        {.name = "ODD", .text = "unpacked", .method = 9, .packed = "by Deflate64"}};
    std::vector<ZipEntry> all = others;
    all.insert(all.begin(), {"FIRST", "1"});
    for (const char* lead : {"", "MZ, a program"}) {
        for (const bool absolute : {false, true}) {
            const Path path = folder.write("a.zip", zip_of(all, "Version 2", lead, absolute));
            edit(path, {{"NEW", "2"}}, {"FIRST"});
            edit(path, {}, {"NEW"});
            EXPECT_EQ(folder.read("a.zip"), zip_of(others, "Version 2", lead, absolute));
        }
    }
}

TEST(ArchiveEdit, ReplacesAnEntryWhateverItsSlashesAndMethod) {
    const Scratch folder;
    const Path path = folder.write("a.zip", zip_of({{"maps\\A.MAP", "old", 14}, {"B", "2"}}));
    edit(path, {{"MAPS/a.map", "new"}});
    EXPECT_EQ(contents_of(path), (Contents{{"maps/A.MAP", "new"}, {"B", "2"}}));
}

TEST(ArchiveEdit, KeepsTheCommentOfAZipThatItEmpties) {
    const Scratch folder;
    edit(folder.write("a.zip", zip_of({{"A", "1"}}, "Version 2")), {}, {"A"});
    EXPECT_EQ(folder.read("a.zip"), zip_of({}, "Version 2"));
}

TEST(ArchiveEdit, KeepsWhatFollowsAGrpsLastFile) {
    const Scratch folder;
    write_archive(folder / "a.grp", {{"A", "1"}});
    edit(folder.write("a.grp", folder.read("a.grp") + "signed"), {{"B", "2"}});
    EXPECT_THAT(folder.read("a.grp"), testing::EndsWith("12signed"));
}

TEST(ArchiveEdit, LosesNothingToOthersAtTheSameTime) {
    const Scratch folder;
    write_archive(folder / "a.zip", {});
    {
        std::vector<std::jthread> editors;
        editors.reserve(8);
        for (int i = 0; i < 8; ++i)
            editors.emplace_back([&, i] { edit(folder / "a.zip", {{std::to_string(i), "x"}}); });
    }
    EXPECT_EQ(contents_of(folder / "a.zip").size(), 8U);
}

} // namespace
} // namespace mw::test
