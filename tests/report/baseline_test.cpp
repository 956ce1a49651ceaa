#include "report/baseline.hpp"

#include "support/blobs.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

const Rule crack{"crack", Severity::warning, "", ""};

Baseline baseline_from(std::string_view text, const Path& top = std::filesystem::current_path()) {
    Baseline baseline(top);
    baseline.read(text_file("base.json", text));
    return baseline;
}

std::string updated(Baseline baseline, const Report& report) {
    baseline.update(report);
    return baseline.text();
}

std::size_t known_among(Findings now, const Findings& before) {
    return baseline_from(updated(Baseline(), {.findings = before})).remove_known(now);
}

Finding crack_in(Origin origin, std::vector<Object> objects = {}) {
    return {&crack, std::move(origin), "x", std::move(objects)};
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
    Finding worse = crack_at(1, 64);
    worse.severity = Severity::error;
    EXPECT_EQ(known_among({worse}, {crack_at(1, 64)}), 0);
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

TEST(Baseline, WordingDoesNotCount) {
    EXPECT_EQ(known_among({{&crack, {"A.MAP"}, "in new words"}}, {{&crack, {"A.MAP"}, "old"}}), 1);
}

TEST(Baseline, AnotherNameInTheSamePlaceIsNew) {
    Finding before = crack_at(1, 64);
    before.objects.push_back(object("texture", "LATER"));
    Finding now = before;
    now.objects.back() = object("texture", "later");
    EXPECT_EQ(known_among({now}, {before}), 1);
    now.objects.back() = object("texture", "STRATAN3");
    EXPECT_EQ(known_among({now}, {before}), 0);
}

TEST(Baseline, AFaultMayShrinkButNotGrow) {
    const Finding two = crack_in({"A.ART"}, {object("tile", 1), object("tile", 2)});
    EXPECT_EQ(known_among({crack_in({"A.ART"}, {object("tile", 2)})}, {two}), 1);
    EXPECT_EQ(known_among({crack_in({"A.ART"}, {object("tile", 3)})}, {two}), 0);
    EXPECT_EQ(known_among({two}, {crack_in({"A.ART"}, {object("tile", 2)})}), 0);

    Finding wider = crack_at(7, 64);
    wider.objects.push_back(object("wall", 8));
    EXPECT_EQ(known_among({wider}, {crack_at(1, 64)}), 0);

    Finding small = two;
    Finding large = two;
    small.amount = 130;
    large.amount = 131;
    EXPECT_EQ(known_among({small}, {large}), 1);
    EXPECT_EQ(known_among({large}, {small}), 0);
}

TEST(Baseline, NamesakesAreToldApart) {
    EXPECT_EQ(known_among({crack_in({"new.wad", "MAP01"})}, {crack_in({"old.wad", "MAP01"})}), 0);
    EXPECT_EQ(known_among({crack_in({"two/L1.MAP"})}, {crack_in({"one/L1.MAP"})}), 0);
    EXPECT_EQ(known_among({crack_in({"two.zip", "L1.MAP"})}, {crack_in({"one/L1.MAP"})}), 0);
    EXPECT_EQ(known_among({crack_in({"mod.zip", "b/L1.MAP"})}, {crack_in({"mod/a/L1.MAP"})}), 0);
}

TEST(Baseline, AFileIsKnownInTheArchivePackedFromIt) {
    const Finding loose = crack_in({"mod/maps/L1.MAP"});
    const Finding in_grp = crack_in({"out/MOD.GRP", "L1.MAP"});
    EXPECT_EQ(known_among({in_grp}, {loose}), 1);
    EXPECT_EQ(known_among({loose}, {in_grp}), 1);
    EXPECT_EQ(known_among({crack_in({"mod.zip", "maps/L1.MAP"})}, {in_grp}), 1);
    EXPECT_EQ(known_among({crack_in({"mod.pk3", "maps/MAP01.wad:MAP01"})},
                          {crack_in({"mod/maps/MAP01.wad", "MAP01"})}),
              1);
}

TEST(Baseline, AStubStandsForItsGame) {
    const Finding in_game = crack_in({"../games/DOOM2.WAD", "TEXTURE1"});
    EXPECT_EQ(known_among({crack_in({".github/DOOM2.WAD.stub", "TEXTURE1"})}, {in_game}), 1);
    EXPECT_EQ(known_among({crack_in({"tnt.stub", "TEXTURE1"})}, {in_game}), 0);
}

constexpr std::string_view first_format = R"({"findings": [
  {"rule": "crack", "severity": "warning", "file": "/home/old/A.MAP", "x": 64.0, "y": 0.0,
   "objects": ["wall:1"], "message": "in other words"},
  {"rule": "crack", "severity": "warning", "file": "B.MAP", "objects": [], "message": "12 of"}]})";

TEST(Baseline, TheFirstFormatAcceptsWhatItAccepted) {
    Finding fuller = crack_at(5, 64);
    fuller.objects.insert(fuller.objects.end(), {object("wall", 6), object("tile", 3)});
    Finding counted = crack_in({"B.MAP"}, {object("limit", "walls")});
    counted.amount = 12;
    // Also once another tool has written the file anew.
    for (const std::string& text :
         {std::string(first_format), baseline_from(first_format).text()}) {
        Findings now{fuller, counted, crack_at(5, 128)};
        EXPECT_EQ(baseline_from(text).remove_known(now), 2);
        EXPECT_EQ(now.at(0).map_position->x, 128);
    }
}

TEST(Baseline, WritingKeepsWhatTheCheckCouldNotHaveFound) {
    const Rule foreign{"foreign", Severity::note, "", ""};
    Finding in_script{&foreign, {"MOD.GRP", "A.CON"}, "x"};
    in_script.text_position = {3, 2, " state a", {"GAME.CON:1"}};
    const Findings others{in_script, {&foreign, {"maps/A.MAP"}, "x"}, {&crack, {"old/A.MAP"}, "x"}};
    const auto file_with = [&](Findings own) {
        append(own, others);
        return updated(Baseline(), {.findings = own});
    };
    const Baseline before = baseline_from(file_with({crack_at(1, 64), crack_at(2, 128)}));
    EXPECT_EQ(updated(before, {.findings = {crack_at(2, 128), crack_at(3, 256)},
                               .rules = {&crack},
                               .checked = {{"./maps/A.MAP"}}}),
              file_with({crack_at(2, 128), crack_at(3, 256)}));
    EXPECT_EQ(updated(before, {.findings = {crack_at(1, 64)}}), updated(before, {}));
}

TEST(Baseline, KeepsAnUnreadableEntryUntilAToolReadsIt) {
    const Origin script{"MOD.GRP", "A.CON"};
    const std::string stored =
        updated(Baseline(), {.findings = {unreadable(Error(script, "cut"))}});
    const auto after_checking = [&](const Origin& origin) {
        return updated(baseline_from(stored), {.rules = {&unreadable_file}, .checked = {origin}});
    };
    EXPECT_EQ(after_checking({"MOD.GRP"}), stored);
    EXPECT_EQ(after_checking(script), updated(Baseline(), {}));
}

} // namespace
} // namespace mw::test
