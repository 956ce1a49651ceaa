#include "voxel/slabs.hpp"

#include "voxel/checks.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/voxel_models.hpp"

namespace mw::voxel {
namespace {

using test::solid_block;
using testing::ElementsAre;

std::vector<std::array<int, 3>> slabs_at(const KvxLevel& level, int x, int y) {
    std::vector<std::array<int, 3>> slabs;
    for (const Slab slab : level.column(x, y))
        slabs.push_back({slab.top, slab.height(), slab.faces});
    return slabs;
}

Findings findings_for(const Kvx& kvx, Port port = Port::eduke32, const Palette* game = nullptr) {
    return check_model(ModelFile(Blob({"a.kvx"}, write_kvx(kvx))), target_of(port), game);
}

TEST(Slabs, OnlyTheSurfaceIsStored) {
    const KvxLevel level = kvx_of(solid_block({3, 3, 4})).levels[0];
    using Slabs = decltype(slabs_at(level, 0, 0));
    EXPECT_EQ(slabs_at(level, 1, 1), (Slabs{{0, 1, 16}, {3, 1, 32}}));
    EXPECT_EQ(slabs_at(level, 0, 1), (Slabs{{0, 4, 16 + 32 + 1}}));
    EXPECT_EQ(slabs_at(level, 2, 0), (Slabs{{0, 4, 16 + 32 + 2 + 4}}));
    EXPECT_EQ(slabs_at(level, 1, 2), (Slabs{{0, 4, 16 + 32 + 8}}));
}

TEST(Slabs, AThinPoleLastsThroughEveryMipLevel) {
    Model model({33, 33, 130});
    for (int z = 0; z < 130; ++z)
        model.set({17, 5, z}, 9);
    const KvxLevel last = kvx_of(model).levels.back();
    EXPECT_EQ(last.size, (Int3{3, 3, 9}));
    EXPECT_EQ(last.pivot, (Int3{264, 264, 1040}));
    EXPECT_EQ(test::copy_of((*last.column(1, 0).begin()).colours), Bytes(9, 9));
}

TEST(Slabs, AMipTakesTheCommonestVisibleColour) {
    Model model = solid_block({6, 6, 6}, 1);
    model.solid.surface().for_each([&](Int3 cell) { model.set(cell, 2); });
    model.set({0, 2, 2}, 3);
    EXPECT_EQ(halved(model).colour_at({0, 1, 1}), 2);
}

TEST(Slabs, WrongFaceBitsAreFoundAndDoNotChangeTheSolid) {
    const Model block = solid_block({5, 5, 70});
    const Kvx sound = kvx_of(block);
    EXPECT_THAT(findings_for(sound), ElementsAre());

    Kvx holed = sound;
    holed.levels[0].slabs[2] &= ~face::left;
    const Findings findings = findings_for(holed);
    ASSERT_THAT(test::rules_of(findings), ElementsAre("wrong-face-bits"));
    EXPECT_EQ(findings[0].severity, Severity::warning);
    EXPECT_THAT(test::objects_of(findings[0]), ElementsAre("slab:0,0,0", "mip:0"));

    Kvx hollowed = sound; // The middle column's lower slab says that air is above it.
    hollowed.levels[0].slabs[sound.levels[0].column_starts[12] + 6] |= face::top;
    EXPECT_EQ(model_of(hollowed.levels[0], {}).solid, block.solid);
    EXPECT_EQ(findings_for(hollowed).at(0).severity, Severity::note);
}

TEST(Slabs, AGapWronglyCalledSolidStaysAir) {
    Model model({1, 1, 5});
    model.set({0, 0, 0}, 1);
    model.set({0, 0, 4}, 1);
    KvxLevel level = kvx_of(model).levels[0];
    level.slabs[6] &= ~face::top;
    EXPECT_EQ(model_of(level, {}).solid, model.solid);
}

TEST(Checks, MissingMipsAreFatalOnlyUnderDos) {
    Kvx kvx = kvx_of(solid_block({40, 2, 2}));
    kvx.levels.resize(1);
    EXPECT_EQ(findings_for(kvx).at(0).severity, Severity::note);
    EXPECT_EQ(findings_for(kvx, Port::dos).at(0).severity, Severity::error);
    kvx.levels.resize(5, kvx.levels[0]);
    EXPECT_THAT(test::rules_of(findings_for(kvx)), ElementsAre("wrong-mip-size"));
}

TEST(Checks, LimitsFollowTheTarget) {
    EXPECT_THAT(findings_for(kvx_of(solid_block({128, 1, 200})), Port::dos), ElementsAre());
    const Kvx wide = kvx_of(solid_block({1, 200, 200}));
    EXPECT_THAT(test::rules_of(findings_for(wide, Port::dos)),
                ElementsAre("model-too-large", "slice-too-large"));
    EXPECT_THAT(test::rules_of(findings_for(wide)), ElementsAre("slice-too-large"));
    EXPECT_THAT(findings_for(wide, Port::zdoom), ElementsAre());
    EXPECT_THAT(
        [] {
            write_kvx(kvx_of(solid_block({1, 256, 255})));
        },
        test::fails_with("one x slice needs 66048 bytes"));
}

TEST(Checks, OnlyColoursInUseMustBeTheGames) {
    const Kvx kvx = kvx_of(test::three_arms());
    Palette game = kvx.palette;
    game[99] = {1, 2, 3};
    EXPECT_THAT(findings_for(kvx, Port::eduke32, &game), ElementsAre());
    game[10] = {200, 2, 3};
    EXPECT_THAT(test::rules_of(findings_for(kvx, Port::eduke32, &game)),
                ElementsAre("palette-not-the-games"));
}

TEST(Slabs, RealModelsComeBackFromMagicaVoxelWithTheSameFinestLevel) {
    SKIP_WITHOUT_CORPUS();
    for (const auto& item : std::filesystem::directory_iterator(test::corpus() / "voxels")) {
        if (item.path().extension() != ".kvx")
            continue;
        const ModelFile original(read_file(item.path()));
        const Bytes vox = write_magica(original.model());
        const Kvx back = kvx_of(model_of(read_magica(vox)));
        EXPECT_TRUE(back.levels[0] == original.kvx()->levels[0]) << item.path();
        EXPECT_EQ(back.palette, original.kvx()->palette) << item.path();
    }
}

} // namespace
} // namespace mw::voxel
