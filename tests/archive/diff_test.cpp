#include "archive/diff.hpp"

#include "support/archives.hpp"

namespace mw::test {
namespace {

TEST(Diff, PairsEntriesOfOneNameInOrder) {
    const ArchiveDiff diff = diff_archives(archive_of({{"A", "1"}, {"A", "2"}, {"B", "3"}}),
                                           archive_of({{"a", "1"}, {"a", "x"}, {"a", "4"}}));
    EXPECT_EQ(diff.unchanged, 1U);
    ASSERT_EQ(diff.changes.size(), 3U);
    EXPECT_EQ(diff.changes[0].after.value().read().text(), "x");
    EXPECT_FALSE(diff.changes[1].before);
    EXPECT_FALSE(diff.changes[2].after);
}

TEST(Diff, NamesAFoldersFilesAsAGrpWould) {
    const Archive mod = archive_of({{"maps/a.map", "1"}}, ArchiveKind::folder);
    EXPECT_TRUE(diff_archives(mod, archive_of({{"A.MAP", "1"}})).changes.empty());
    EXPECT_EQ(diff_archives(mod, archive_of({{"A.MAP", "1"}}, ArchiveKind::zip)).changes.size(),
              2U);
}

} // namespace
} // namespace mw::test
