#include "archive/extract.hpp"

#include "archive/selection.hpp"
#include "support/archives.hpp"
#include "support/paths.hpp"

namespace mw::test {
namespace {

Findings extract_all(const Archive& archive, const OutputFolder& output) {
    Findings findings;
    extract(archive, select_entries(archive, {}), output, findings);
    return findings;
}

TEST(Extract, GivesEachEntryAFileAndSaysWhichWereRenamed) {
    const Scratch folder;
    const Findings findings =
        extract_all(archive_of({{"A", "1"}, {"A", "2"}, {"B", "3"}}), {folder.path()});
    EXPECT_EQ(contents_of(folder.path()), (Contents{{"A", "2"}, {"A~1", "1"}, {"B", "3"}}));
    EXPECT_THAT(rules_of(findings), testing::ElementsAre("entry-renamed"));
}

TEST(Extract, GoesOverItsOwnFilesButNotOverAnEdit) {
    const Scratch folder;
    const Archive archive = archive_of({{"A", "1"}, {"B", "2"}});
    extract_all(archive, {folder.path()});
    extract_all(archive, {folder.path()});

    remove(folder / "A");
    folder.write("B", "3");
    EXPECT_THAT([&] { extract_all(archive, {folder.path()}); }, fails_with("B: not replaced"));
    EXPECT_EQ(contents_of(folder.path()), (Contents{{"B", "3"}}));
    EXPECT_THAT([&] { extract_all(archive, {folder / "none/.."}); }, fails_with("B: not replaced"));
    extract_all(archive, {.path = folder.path(), .force = true});
    EXPECT_EQ(folder.read("B"), "2");
}

} // namespace
} // namespace mw::test
