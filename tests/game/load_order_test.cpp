#include "game/buildeng/mounting.hpp"

#include "support/archives.hpp"

namespace mw::test {
namespace {

// Each archive holds a file X with its own place in the list.
LoadOrder stack_of(const std::vector<ArchiveKind>& kinds) {
    LoadOrder files;
    for (const ArchiveKind kind : kinds)
        files.mount(archive_of({{"X", std::to_string(files.archives().size())}}, kind));
    return files;
}

std::string winner(Port port, const std::vector<ArchiveKind>& kinds) {
    Findings findings;
    const LoadOrder mounted = build::as_mounted(stack_of(kinds), target_of(port), findings);
    return fmt::format("{}{}", mounted.read("x")->text(), findings.empty() ? "" : ", one refused");
}

TEST(LoadOrder, IgnoresCaseAndTakesTheLast) {
    const LoadOrder files =
        stack_of({ArchiveKind::folder}).with(archive_of({{"x", "a"}, {"X", "b"}}));
    EXPECT_EQ(files.read("x")->text(), "b");
    EXPECT_FALSE(files.find("y"));
}

TEST(Mounting, FollowsEachPort) {
    using enum ArchiveKind;
    EXPECT_EQ(winner(Port::eduke32, {grp, grp}), "1");
    EXPECT_EQ(winner(Port::eduke32, {zip, grp}), "0");
    EXPECT_EQ(winner(Port::eduke32, {folder, zip}), "0");
    EXPECT_EQ(winner(Port::sw, {grp, grp}), "0");
    EXPECT_EQ(winner(Port::sw, {grp, folder}), "1");
    EXPECT_EQ(winner(Port::dos, {grp, zip}), "0, one refused");
    EXPECT_EQ(winner(Port::jfduke, {grp, ssi}), "0, one refused");
    EXPECT_EQ(winner(Port::jfduke, {grp, grp, grp, grp, grp}), "3, one refused");
    EXPECT_EQ(winner(Port::zdoom, {zip, wad}), "1");
}

} // namespace
} // namespace mw::test
