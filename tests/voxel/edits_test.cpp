#include "voxel/convert/edits.hpp"

#include "support/expect.hpp"
#include "support/voxel_models.hpp"

namespace mw::voxel {
namespace {

using test::fails_with;
using testing::ElementsAre;
using testing::IsEmpty;

PivotTable table_of(std::string_view text) {
    return PivotTable(Blob({"pivots.csv"}, Bytes(text.begin(), text.end())));
}

TEST(Edits, ATurnIsInDegreesOrQuarters) {
    EXPECT_EQ(parse_turn("90"), quarter_turns(2, 1));
    EXPECT_EQ(parse_turn("X:-1"), quarter_turns(0, 3));
    for (const char* wrong : {"45", "4", "w:90", "xy:90", ":90", ""})
        EXPECT_FALSE(parse_turn(wrong)) << wrong;
}

TEST(Edits, CornersComeInAnyOrderAndAreIncluded) {
    EXPECT_EQ(parse_corners("3,0,5, 1,2,5"), (Bounds{{1, 0, 5}, {4, 3, 6}}));
    for (const char* wrong : {"1,2,3", "0,0,0,1,1,-1", "0,0,0,1,1,2049", "0,0,0,1,1,x"})
        EXPECT_FALSE(parse_corners(wrong)) << wrong;
}

TEST(Edits, ThePivotIsSetAfterTheTurnAndARowBeatsTheOption) {
    const Edits edits{.placement = quarter_turns(2, 1),
                      .pivot = parse_pivot_choice("base"),
                      .pivots = table_of("props/lamp 1 2 3")};
    Model model = test::three_arms();
    EXPECT_TRUE(edits.apply(model, "lamp.kvx", {}));
    EXPECT_EQ(model.pivot, (Int3{384, 256, 1024}));
    edits.apply(model, "PROPS/lamp.vox", {});
    EXPECT_EQ(model.pivot, (Int3{256, 512, 768}));
}

TEST(Edits, ACropOfNothingIsNoChange) {
    Model model = test::three_arms();
    EXPECT_FALSE(Edits{.crop = true}.apply(model, "", {}));
}

TEST(PivotTable, IsReadAsUtf16InEitherByteOrder) {
    for (const bool high_first : {false, true}) {
        std::string text;
        for (const char16_t unit :
             std::u16string_view(u"\uFEFFname\tx\ty\tz\r\nt\u00FCr\t1\t2\t3\r\n"))
            text += {char(high_first ? unit >> 8 : unit), char(high_first ? unit : unit >> 8)};
        EXPECT_EQ(table_of(text).find("t\xC3\xBCr.kvx"), parse_pivot_choice("1,2,3"));
    }
}

TEST(PivotTable, NamesEachRowThatIsForNoModel) {
    const PivotTable table = table_of("lamp base\nbarel centre\n");
    const std::string_view names[] = {"props/lamp.kvx", "barrel.kvx"};
    const Findings unused = table.unused_rows(names, false);
    ASSERT_THAT(test::rules_of(unused), ElementsAre("pivot-for-no-model"));
    EXPECT_THAT(unused[0].objects, ElementsAre(object("model", "BAREL")));
    EXPECT_THAT(table.unused_rows({names, 1}, true), IsEmpty());
}

TEST(PivotTable, WithoutARowIsRefused) {
    EXPECT_THAT([] { table_of("Pivots\n"); }, fails_with("no line has a model's name"));
}

} // namespace
} // namespace mw::voxel
