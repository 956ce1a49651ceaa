#include "compiled.hpp"

#include "support/paths.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;

std::vector<std::int32_t> words_of(std::string_view dialect, std::string_view text) {
    return Compiled(dialect, text).program.words;
}

TEST(ConBytecode, ATestHoldsTheAddressPastItsBranch) {
    EXPECT_THAT(words_of("jfduke", "actor 1 9 ifrnd 64 fall else killit enda"),
                ElementsAre(13, 9, 0, 0, 0, 3, 64, 9, 16, 10, 12, 22, 4));
}

TEST(ConBytecode, StackedTestsShareOneAddress) {
    EXPECT_THAT(words_of("jfduke", "state s ifdead ifp 1 4 { } ends"),
                ElementsAre(9, 26, 8, 51, 5, 8, 29, 30, 18));
}

TEST(ConBytecode, RecordsArePaddedAndReferredToByAddress) {
    EXPECT_THAT(
        words_of("jfduke", "action A -5 2 move M 7 ai I A M 1 2 state s ai I palfrom 8 ends"),
        ElementsAre(19, -5, 2, 0, 0, 0, 7, 0, 1, 6, 3, 24, 8, 14, 8, 0, 0, 0, 18));
}

TEST(ConBytecode, EachCompilerKeepsItsQuirks) {
    EXPECT_THAT(words_of("1.5", "action A ai I A"), ElementsAre(9, 0, 0, 0, 0, 0, 1, 0, 0));
    EXPECT_THAT(words_of("jfduke", "action A ai I A"), ElementsAre(8, 0, 0, 0, 0, 0, 1, 0));

    const std::string wrong_kinds = "define D 7 state s action D state D ends";
    EXPECT_THAT(words_of("1.5", wrong_kinds), ElementsAre(6, 7, 7, 17, 7, 18));
    EXPECT_THAT(words_of("jfduke", wrong_kinds), ElementsAre(5, 7, 0, 106, 18));

    EXPECT_THAT(words_of("1.5", "define D 7 actor 1 enda"), ElementsAre(6, 0, 7, 0, 0, 4));
    EXPECT_THAT(words_of("jfduke", "define D 7 actor 1 enda"), ElementsAre(6, 0, 0, 0, 0, 4));

    std::string startup = "gamestartup";
    for (int value = 1; value <= 30; ++value)
        startup += fmt::format(" {}", value);
    EXPECT_THAT(words_of("1.5", startup), ElementsAre(3, 60, 30));
    EXPECT_THAT(words_of("jfduke", startup), ElementsAre(1));
}

TEST(ConBytecode, ATestThatSwallowsABraceLeavesItsBlockOpen) {
    EXPECT_THAT(words_of("jfduke", "state s ifdead { ifcansee } ends move M"),
                ElementsAre(10, 26, 10, 29, 5, 7, 30, 18, 0, 0));
}

TEST(ConSymbols, ActorsHaveTheirFirstActions) {
    const Compiled compiled("eduke32", R"(
        define PIG 2000  action STAND 0 1 5  action RUN 20 4 7 1 10  ai FLEE RUN 0
        useractor 2 PIG 100 STAND enda
        actor 7 ifai 0 { cstat 0 ai FLEE } enda
        useractor 4 8 ifaction 0 fall else action RUN ifdead action RUN enda)");
    const auto& actors = compiled.program.actors;
    EXPECT_TRUE(actors.at(2000).is_enemy);
    EXPECT_EQ(actors.at(2000).name, "PIG");
    EXPECT_EQ(actors.at(2000).first_action->view_type, 5);
    EXPECT_EQ(actors.at(7).first_action->first_frame, 20);
    EXPECT_FALSE(actors.at(8).is_enemy);
    EXPECT_FALSE(actors.at(8).first_action);
}

TEST(ConSymbols, TheGamesTablesAreFilled) {
    const std::string text = "definelevelname 1 2 a.map 01:45 00:30 Red Light\n"
                             "music 2 a.mid b.mid\ndefinesound 3 c.voc 0 0 0 0 0\n"
                             "definequote 4 So // what\ndefine X 1 define X 2";
    const script::con::Program program = Compiled("jfduke", text).program;
    EXPECT_EQ(program.levels.at({1, 2}).title, "RED LIGHT");
    EXPECT_EQ(program.levels.at({1, 2}).par_seconds, 105);
    EXPECT_EQ(program.music.at({1, 1}).name, "b.mid");
    EXPECT_EQ(program.sounds.at(3).file.name, "c.voc");
    EXPECT_EQ(program.quotes.at(4), "So // what");
    EXPECT_EQ(program.defines.back().value, 1);
    EXPECT_EQ(Compiled("eduke32", text).program.levels.at({1, 2}).title, "Red Light");
}

RC_GTEST_PROP(ConCompiler, KeepsItsAddressesInsideTheCodeWhateverTheText, ()) {
    const std::vector<std::string_view> pieces{
        "actor 1", "enda", "state s", "ends", "ifdead", "ifrnd 5", "else",  "{",
        "}",       "fall", "define",  "X",    "7",      "//",      "\n",    "/*",
        "*/",      "[",    "]",       ".",    "switch", "case",    "break", "endswitch",
        "var",     "for",  "ai",      "move", "music",  "{}"};
    std::string text;
    for (const std::uint8_t byte : any_bytes(any_between(0, 60)))
        text.append(pieces[byte % pieces.size()]).append(byte < 240 ? " " : "");
    for (const ConDialect* dialect : con_dialects()) {
        const script::con::Program program = Compiled(dialect->name, text).program;
        RC_ASSERT(program.words.empty() != dialect->is_classic());
        for (const script::con::Instruction& instruction : program.instructions)
            RC_ASSERT(instruction.address < program.words[0]);
    }
}

} // namespace
} // namespace mw::test
