#include "fixture.hpp"

#include "support/doom_releases.hpp"

namespace mw::test {
namespace {

class Causes : public Programs {
protected:
    Causes() { folder.write("game.wad", tiny_iwad()); }

    // Each of these lines gets a special of its own, for a tag that no sector has.
    void write_map_with_dead(std::initializer_list<int> lines) const {
        doom::Map map = doom_hall();
        for (const int line : lines)
            map.lines[line].special = {std::array{23, 18, 62, 63, 102}[line - 3], {7}};
        folder.write("a.wad", Release().add_map("MAP01", map).bytes());
    }
    Outcome check(const std::string& options = "") const {
        return shell("mapcheck a.wad --base game.wad --format json " + options);
    }
};

TEST_F(Causes, OneMistakeIsOneFindingThatNamesTheRest) {
    write_map_with_dead({3, 4, 5});
    const Outcome outcome = check();
    ASSERT_THAT(outcome.rules(), ElementsAre("tag-leads-nowhere")) << outcome;
    const auto finding = outcome.json()["findings"][0];
    EXPECT_THAT(finding["message"].get<std::string>(), testing::EndsWith("(likewise lines 4, 5)"));
    EXPECT_EQ(finding["objects"].dump(), R"(["line:3","tag:7","line:4","line:5"])");
    EXPECT_EQ(finding["alike"][1]["objects"].dump(), R"(["line:5","tag:7"])");
    EXPECT_THAT(check("--no-fold").rules(), testing::SizeIs(3));
}

TEST_F(Causes, ABaselineOrASavedReportAcceptsEachOnItsOwn) {
    write_map_with_dead({3, 4, 5});
    EXPECT_EQ(check("--write-baseline written.json").json()["in_baseline"], 1);
    check("> saved.json");
    for (const std::string baseline : {"written.json", "saved.json"}) {
        write_map_with_dead({4, 5});
        EXPECT_THAT(check("--baseline " + baseline).rules(), IsEmpty()) << baseline;
        write_map_with_dead({3, 4, 5, 6});
        EXPECT_EQ(check("--baseline " + baseline).json()["findings"][0]["objects"].dump(),
                  R"(["line:6","tag:7"])")
            << baseline;
    }
}

TEST_F(Causes, MendingTheFirstOfAFindingsWallsLeavesTheRestAccepted) {
    const auto write_map_bare_at = [&](std::initializer_list<int> lines) {
        doom::Map map = doom_hall();
        for (const int line : lines)
            panel_of(map, line, doom::Part::middle).texture = "-";
        folder.write("a.wad", Release().add_map("MAP01", map).bytes());
    };
    write_map_bare_at({3, 4});
    check("--write-baseline b.json");
    write_map_bare_at({4});
    EXPECT_THAT(check("--baseline b.json").rules(), IsEmpty());
    write_map_bare_at({5});
    EXPECT_THAT(check("--baseline b.json").rules(), ElementsAre("missing-texture"));
}

TEST_F(Causes, ManyUnknownNamesAreOneMissingPack) {
    doom::Map map = doom_hall();
    const auto with_unknown = [&](int count) {
        for (int side = 0; side < count; ++side)
            map.sides[side][doom::Part::upper].texture =
                doom::LumpName(fmt::format("LOST{}", side));
        folder.write("a.wad", Release().add_map("MAP01", map).bytes());
        return check().rules().size();
    };
    EXPECT_EQ(with_unknown(3), 3U);
    EXPECT_EQ(with_unknown(9), 1U);
}

} // namespace
} // namespace mw::test
