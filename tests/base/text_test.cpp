#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

#include "support/expect.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

TEST(Text, SplitsLinesHoweverTheyWereSaved) {
    EXPECT_THAT(split_lines("\xEF\xBB\xBFone\r\n\ntwo"), ElementsAre("one", "", "two"));
    EXPECT_THAT(split_lines("one\r\rtwo\r"), ElementsAre("one", "", "two"));
    EXPECT_THAT(split_words(" a\t b "), ElementsAre("a", "b"));
    EXPECT_EQ(trim(" \r\n"), "");
}

TEST(Text, ParsesOnlyWholeNumbersThatFit) {
    EXPECT_EQ(parse_number<int>("+12"), 12);
    EXPECT_EQ(parse_number<int>("12x"), std::nullopt);
    EXPECT_EQ(parse_number<int>("+-12"), std::nullopt);
    EXPECT_EQ(parse_number<std::uint8_t>("256"), std::nullopt);
}

TEST(Text, DecodesOnlyWholePercentEscapes) {
    EXPECT_EQ(percent_decoded("a%2Fb%2f"), "a/b/");
    EXPECT_EQ(percent_decoded("%%41%-1%4x%4"), "%A%-1%4x%4");
}

TEST(Text, CannotDriveATerminal) {
    EXPECT_EQ(printable("\x1B[2J caf\xC3\xA9 \xC2\x9B\xFF"),
              "\\x1B[2J caf\xC3\xA9 \\xC2\\x9B\\xFF");
}

TEST(Names, IgnoreCaseAndTheKindOfSlash) {
    EXPECT_EQ(Name("maps\\e1l1.map"), Name("MAPS/E1L1.MAP"));
    EXPECT_EQ(stem_of("a.b/E1L1.MAP"), "E1L1");
    EXPECT_EQ(without_leaf("a.b\\E1L1.MAP"), "a.b\\");
    EXPECT_EQ(without_extension("a.b/E1L1.MAP"), "a.b/E1L1");
    EXPECT_EQ(without_extension("a.b/README"), "a.b/README");
    EXPECT_TRUE(has_extension("E1L1.MAP", ".map"));
}

TEST(Wildcards, MatchWholeNames) {
    EXPECT_TRUE(matches_wildcard("e?l*.map", "E1L10.MAP"));
    EXPECT_TRUE(matches_wildcard("*a*b*", "aab"));
    EXPECT_FALSE(matches_wildcard("*.map", "E1L1.MAP.BAK"));
    EXPECT_FALSE(matches_wildcard("?", ""));
    EXPECT_FALSE(matches_wildcard("*a*a*a*a*a*a*a*a*a*a*b", std::string(2000, 'a')));
}

TEST(Spelling, SuggestsOnlyNearWords) {
    const std::vector<std::string> words{"extract", "export"};
    EXPECT_EQ(did_you_mean("EXTARCT", words), "; did you mean extract?");
    EXPECT_EQ(did_you_mean("pack", words), "");
}

} // namespace
} // namespace mw::test
