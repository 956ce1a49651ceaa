#include "compiled.hpp"

namespace mw::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// One mistake, which must give exactly one finding.
struct Mistake {
    const char* dialect;
    const char* text;
    const char* verdict;
    const char* message;
};

void expect_one_finding_each(std::initializer_list<Mistake> mistakes) {
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.text);
        const Compiled compiled(mistake.dialect, mistake.text);
        EXPECT_THAT(compiled.verdicts(), ElementsAre(mistake.verdict));
        for (const Finding& finding : compiled.sources.findings())
            EXPECT_THAT(finding.message, HasSubstr(mistake.message));
    }
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i)
        all += fmt::format(fmt::runtime(text), i);
    return all;
}

// clang-format off
TEST(ConMistakes, ThoseThatTheDosCompilerAcceptsInSilence) {
    expect_one_finding_each({
        {"1.5", "actor 1 ifdead fall fall else killit enda", "warning else-without-if", "never runs"},
        {"1.5", "actor 1 ifdead fall else // why\r\n killit enda", "warning empty-branch", "comment"},
        {"1.5", "actor 1 { ifdead } enda", "warning empty-branch", "takes the }"},
        {"1.5", "actor 1 ifdead enda", "warning empty-branch", "takes the enda"},
        {"1.5", "actor 1 ifdead define X 1 fall enda", "warning empty-branch", "define"},
        {"1.5", "actor 1 fall", "error unclosed-block", "has no enda"},
        {"1.5", "state s fall", "error unclosed-block", "has no ends"},
        {"1.5", "actor 1 ifdead { fall", "error unclosed-block", "has no }"},
        {"1.5", "fall killit", "warning unreachable-code", "never runs"},
        {"1.5", "define X 5 actor 1 0 action X enda", "warning wrong-label-kind", "needs an action"},
        {"1.5", "define X 5 actor 1 0 state X enda", "warning wrong-label-kind", "not a state"},
        {"1.5", "actor 1 ai 7 enda", "warning wrong-label-kind", "needs an ai"},
        {"1.5", "actor 1 move 2 enda", "warning wrong-label-kind", "needs a move"},
        {"1.5", "define X 5 actor 1 enda", "warning wrong-label-kind", "the define before"},
        {"1.5", "state s ends state s ends", "warning defined-twice", "already a state"},
        {"1.5", "actor 1 enda actor 1 enda", "warning defined-twice", "tile 1"},
        {"1.5", "define X 0x10", "warning malformed-number", "as 0"},
        {"1.5", "define X 1.9", "warning malformed-number", "as 1"},
        {"1.5", "actor 1 count 5// fall\r\n enda", "warning glued-word", "as code"},
        {"1.5", "actor 1 sound 450 enda", "warning number-out-of-range", "0 to 449"},
        {"1.5", "actor 1 spawn 6144 enda", "warning number-out-of-range", "tile"},
        {"1.5", "actor 1 quote 192 enda", "warning number-out-of-range", "quote"},
        {"1.5", "actor 1 addammo 12 1 enda", "warning number-out-of-range", "weapon"},
        {"1.5", "actor 1 addinventory 11 1 enda", "warning number-out-of-range", "inventory"},
        {"1.5", "actor 1 ifrnd 300 fall enda", "warning number-out-of-range", "chance"},
        {"1.5", "definelevelname 0 0 a.map 1:45 01:00 A", "warning malformed-time", "1:45"},
        {"1.5", "definelevelname 0 11 a.map 01:45 01:00 A", "error number-out-of-range", "level 11"},
        {"1.5", "define _X 1", "warning unusable-name", "the name X"},
        {"1.5", "music 0 a b c d e", "warning table-full", "4 music"},
    });
}

TEST(ConMistakes, ThoseThatTheClassicCompilersRefuse) {
    expect_one_finding_each({
        {"jfduke", "actor 1\n ifded { fall }\n else fall\nenda", "error unknown-keyword", "mean ifdead?"},
        {"jfduke", "acto 1 10\n fall\nenda", "error unknown-keyword", "mean actor?"},
        {"jfduke", "state s\n fall\nend", "error unknown-keyword", "mean ends?"},
        {"jfduke", "define LIZARD 1 actor LIZRAD\n spawn LIZRAD enda", "error undefined-name", "mean LIZARD?"},
        {"jfduke", "actor 1\n sizeto 4\n fall\nenda", "error syntax-error", "lacks a number"},
        {"jfduke", "actor 1 sizeto 4 4 4 enda", "error extra-argument", "than sizeto takes"},
        {"jfduke", "actor 1 sizeto 4 /* y */ 4 enda", "error syntax-error", "comment cannot"},
        {"jfduke", "actor 1 ifdead {fall } enda", "error glued-word", "{fall"},
        {"jfduke", "//a comment\nactor 1 enda", "error glued-word", "//a"},
        {"jfduke", "actor 1 count 5// some words\n enda", "error glued-word", "as code"},
        {"jfduke", "define X\t5", "error unusable-name", "tab"},
        {"jfduke", "define fall 5", "error unusable-name", "keyword"},
        {"jfduke", "actor 1 else fall enda", "error else-without-if", "never runs"},
        {"jfduke", "actor 1 fall } enda", "error unmatched-closer", "closes no {"},
        {"jfduke", "actor 1 fall ends", "error unmatched-closer", "must end in enda"},
        {"jfduke", "actor 1\n fall\nactor 2\nenda", "error unclosed-block", "no enda"},
        {"jfduke", "actor 1\n fall\naction A 0 1\nactor 2 0 A enda", "error unclosed-block", "no enda"},
        {"jfduke", "state a\n fall\nstate b\n fall\nends", "error unclosed-block", "no ends"},
        {"jfduke", "/* never closed", "error unclosed-block", "comment"},
        {"jfduke", "definesound 1 much_too_long.voc 0 0 0 0 0", "error text-too-long", "at most 12"},
        {"jfduke", "include gone.con\nactor LOST enda", "error missing-include", "gone.con"},
        {"jfduke", "gamevar x 0 0", "error keyword-of-other-port", "of EDuke32"},
        {"jfduke", "onevent EVENT_GAME\n fall\nendevent", "error keyword-of-other-port", "onevent"},
        {"jfduke", "actor 1 fall endevent", "error keyword-of-other-port", "endevent"},
        {"jfduke", "definevoxel a.kvx 1", "error keyword-of-other-port", "of cDuke3D"},
        {"1.3d", "useractor 0 1\n fall\nenda", "error keyword-of-other-port", "1.4/1.5"},
    });
}

TEST(ConMistakes, InTheLanguageOfEduke32) {
    expect_one_finding_each({
        {"eduke32", "var x state s set x sprite[].picnm ends", "error unknown-member", "mean picnum?"},
        {"eduke32", "var x state s getactor[3].x x ends", "error syntax-error", "only a variable"},
        {"eduke32", "var x var y state s setvar x y ends", "error syntax-error", "varvar"},
        {"eduke32", "state s set xdim 1 ends", "error not-writable", "read-only"},
        {"eduke32", "array a 2 state s set a[0] 1 ends", "error not-writable", "plain variable"},
        {"eduke32", "var x state s setactorvar[x].x 1 ends", "error not-writable", "per-actor"},
        {"eduke32", "var x state s mul x 0 ends", "error number-out-of-range", "by zero"},
        {"eduke32", "define X\xC2\xA0 5", "error syntax-error", "no-break space"},
        {"eduke32", "var x var x", "warning defined-twice", "already a variable"},
        {"eduke32", "var x 0 3", "warning number-out-of-range", "both"},
        {"eduke32", "var count", "warning unusable-name", "keyword"},
        {"eduke32", "var abcdefghijklmnopqrstuvwxyz", "error unusable-name", "25"},
        {"eduke32", "state s quote 500 ends", "error undefined-name", "definequote"},
        {"eduke32", "actor 1 minitext 0 0 0 0 0 enda", "error misplaced-statement", "an event"},
        {"eduke32", "state s exit ends", "error misplaced-statement", "a loop"},
        {"eduke32", "var i state s for i range 3 break ends", "warning misplaced-statement", "exit"},
        {"eduke32", "var i state s for i rnage 3 fall ends", "error syntax-error", "mean range?"},
        {"eduke32", "state s switch 1 case 1 break case 1 break endswitch ends", "warning defined-twice", "case 1"},
        {"eduke32", "state s switch 1 case 1 fall endswitch ends", "error syntax-error", "needs a break"},
        {"eduke32", "state s switch 1 case 1 ifdead break else endswitch ends", "error empty-branch", "else"},
        {"eduke32", "state s switch 1 case 1 break ends", "error unclosed-block", "endswitch"},
        {"eduke32", "onevent EVENT_GAEM endevent", "error undefined-name", "mean EVENT_GAME?"},
        {"eduke32", "onevent 164 endevent", "error number-out-of-range", "event"},
        {"eduke32", "define D 1 state s shoot -D ends", "warning malformed-number", "minus"},
        {"eduke32", "state s sound 5\tfall ends", "warning glued-word", "tab"},
        {"eduke32", "\xEF\xBB\xBF" "define X 1", "error byte-order-mark", "BOM"},
    });
}
// clang-format on

TEST(ConMistakes, NearMissesPass) {
    for (const char* text : {
             "actor 1 ifdead // why\n fall /* so */ else killit enda",
             "actor 1 ifdead ifcansee fall else ifrnd 256 fall else nullop enda",
             "actor 1 action 0 move 1 ifmove 0 ai 0 enda",
             "state s state s ends",
             "define 5 6 define X (5), define Y -1;",
         })
        for (const char* dialect : {"1.5", "jfduke"})
            EXPECT_THAT(Compiled(dialect, text).verdicts(), IsEmpty()) << text;
}

TEST(ConMistakes, AllOfEduke32sConstructsPass) {
    const Compiled compiled("eduke32", R"(
        define TEN 0xA   define TEN 10
        var i   gamevar hits 0 GAMEVAR_PERACTOR   gamevar WEAPON1_CLIP 20 1
        array seen TEN   definequote 200 %d hits
        defstate tally
            for i allsprites { setarray seen[i] sprite[seen[0]].X  ife i -hits exit }
            switch player[].ammo_amount i
                case 1: case TEN { getactorvar[i].hits i } break
                default: setp .ammo_amount 1 userdef.god return
            endswitch
            whilevarn i 0 /* down */ subvar i 1
            qsprintf 200 200 hits -i
        ends
        appendstate tally quote 200 ends
        onevent EVENT_DISPLAYREST minitext 0 0 200 0 0 state tally endevent)");
    EXPECT_THAT(compiled.verdicts(), IsEmpty());
}

TEST(ConMistakes, AMissingBraceIsFoundByTheIndentation) {
    const Compiled compiled("eduke32", "actor 1\n ifdead\n {\n  ifcansee\n  {\n   fall\n }\nenda");
    ASSERT_THAT(compiled.verdicts(), ElementsAre("error unclosed-block"));
    EXPECT_EQ(compiled.sources.findings()[0].text_position->line, 5);
}

TEST(ConMistakes, EachOfSeveralIsReported) {
    EXPECT_THAT(Compiled("jfduke", "actor 1\n spawn A\n fal\n sizeto 1\nenda\nenda").verdicts(),
                ElementsAre("error undefined-name", "error unknown-keyword", "error syntax-error",
                            "error unmatched-closer"));
}

TEST(ConMistakes, TheClassicCountOfTestsWraps) {
    const auto after = [](int tests) {
        return Compiled("jfduke", "actor 1 " + repeated("ifdead fall ", tests) + "else fall enda");
    };
    EXPECT_THAT(after(255).verdicts(), IsEmpty());
    EXPECT_THAT(after(256).verdicts(), ElementsAre("error else-without-if"));
}

TEST(ConLimits, AreMetExactly) {
    const auto verdicts = [](const char* dialect, std::string_view text, int times) {
        return Compiled(dialect, repeated(text, times)).verdicts();
    };
    const auto actor_of = [](int words) {
        return "actor 1 " + repeated("fall ", words - 6) + "enda";
    };
    EXPECT_THAT(Compiled("1.5", actor_of(20460)).verdicts(), IsEmpty());
    EXPECT_THAT(Compiled("1.5", actor_of(20461)).verdicts(), ElementsAre("error table-full"));
    EXPECT_THAT(verdicts("jfduke", "define D{} 0 ", 4096), IsEmpty());
    EXPECT_THAT(verdicts("jfduke", "define D{} 0 ", 4100), ElementsAre("error table-full"));
    EXPECT_THAT(verdicts("eduke32", "var v{} ", 2048 - 335), IsEmpty());
    EXPECT_THAT(verdicts("eduke32", "var v{} ", 2049 - 335), ElementsAre("error table-full"));
}

TEST(ConLimits, RunawayNestingIsOneError) {
    EXPECT_THAT(Compiled("jfduke", "actor 1 " + repeated("ifdead {{ ", 5000)).verdicts(),
                ElementsAre("error script-too-large"));
    EXPECT_THAT(
        Compiled("eduke32", "array a 1 state s shoot " + repeated("a[", 5000) + " ends").verdicts(),
        ElementsAre("error script-too-large"));
}

} // namespace
} // namespace mw::test
