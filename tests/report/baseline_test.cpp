#include "report/baseline.hpp"

#include "support/blobs.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

const Rule crack{"crack", Severity::warning, "", ""};

Baseline baseline_from(std::string_view text) {
    return Baseline(text_file("base.json", text));
}

std::size_t known_among(Findings now, const Findings& before) {
    return baseline_from(Baseline().updated({.findings = before})).remove_known(now);
}

Finding crack_at(int wall, double x) {
    Finding finding{&crack, {"maps/A.MAP"}, fmt::format("wall {}", wall), {object("wall", wall)}};
    finding.map_position = {x, 0};
    return finding;
}

TEST(Baseline, AMapFindingIsKnownByItsPlaceNotItsNumber) {
    EXPECT_EQ(known_among({crack_at(9, 64)}, {crack_at(1, 64)}), 1);
    EXPECT_EQ(known_among({crack_at(1, 128)}, {crack_at(1, 64)}), 0);
}

TEST(Baseline, ASecondOrGraverFindingInOnePlaceIsNew) {
    EXPECT_EQ(known_among({crack_at(1, 64), crack_at(2, 64)}, {crack_at(1, 64)}), 1);
    Finding graver = crack_at(1, 64);
    graver.severity = Severity::error;
    EXPECT_EQ(known_among({graver}, {crack_at(1, 64)}), 0);
}

TEST(Baseline, AScriptFindingFollowsItsLine) {
    Finding before{&crack, {"GAME.CON"}, "x"};
    before.text_position = {10, 1, "  state a"};
    Finding now = before;
    now.text_position = {25, 1, "state a"};
    EXPECT_EQ(known_among({now}, {before}), 1);
    now.text_position->source_line = "state b";
    EXPECT_EQ(known_among({now}, {before}), 0);
}

TEST(Baseline, NamedObjectsKeepTheirDigits) {
    const Finding sky1{&crack, {"A.WAD"}, "SKY1", {object("texture", "SKY1")}};
    const Finding sky2{&crack, {"A.WAD"}, "SKY2", {object("texture", "SKY2")}};
    EXPECT_EQ(known_among({sky1, sky2}, {sky2}), 1);
    EXPECT_EQ(known_among({sky1}, {sky2}), 0);
}

TEST(Baseline, OtherFilesAreRefusedByName) {
    for (const char* text : {"", "[]", R"({"findings": [3]})", R"({"findings": [{"rule": 1}]})"})
        EXPECT_THAT([&] { baseline_from(text); }, fails_with("base.json: not a baseline"));
}

RC_GTEST_PROP(Baseline, KnowsWhateverItWasWrittenFrom, ()) {
    const Finding finding{&crack, {any_name(12)}, std::string(text_of(any_bytes(30)))};
    RC_ASSERT(known_among({finding, crack_at(1, 0.1)}, {crack_at(1, 0.1), finding}) == 2U);
}

TEST(Baseline, Utf16IsRefusedInPlainWords) {
    EXPECT_THAT([] { baseline_from(std::string_view("\xFF\xFE{\0}\0", 6)); },
                fails_with("must be UTF-8 JSON, as --write-baseline makes it (at byte 0)"));
}

TEST(Baseline, WritingKeepsWhatTheCheckCouldNotHaveFound) {
    const Rule foreign{"foreign", Severity::note, "", ""};
    Finding in_script{&foreign, {"MOD.GRP", "A.CON"}, "x"};
    in_script.text_position = {3, 2, " state a", {"GAME.CON:1"}};
    const Findings others{in_script, {&foreign, {"maps/A.MAP"}, "x"}, {&crack, {"old/A.MAP"}, "x"}};
    const auto file_with = [&](Findings own) {
        append(own, others);
        return Baseline().updated({.findings = own});
    };
    const Baseline before = baseline_from(file_with({crack_at(1, 64), crack_at(2, 128)}));
    EXPECT_EQ(before.updated({.findings = {crack_at(2, 128), crack_at(3, 256)},
                              .rules = {&crack},
                              .checked = {{"./maps/A.MAP"}}}),
              file_with({crack_at(2, 128), crack_at(3, 256)}));
    EXPECT_EQ(before.updated({.findings = {crack_at(1, 64)}}), before.updated({}));
}

TEST(Baseline, KeepsAnUnreadableEntryUntilAToolReadsIt) {
    const Origin script{"MOD.GRP", "A.CON"};
    const std::string stored = Baseline().updated({.findings = {unreadable(Error(script, "cut"))}});
    const auto after_checking = [&](const Origin& origin) {
        return baseline_from(stored).updated({.rules = {&unreadable_file}, .checked = {origin}});
    };
    EXPECT_EQ(after_checking({"MOD.GRP"}), stored);
    EXPECT_EQ(after_checking(script), Baseline().updated({}));
}

} // namespace
} // namespace mw::test
