#include "voxel/convert/overwrite.hpp"
#include "voxel/kv6.hpp"
#include "voxel/magica.hpp"
#include "voxel/slab6_vox.hpp"
#include "voxel/slabs.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/property.hpp"
#include "support/voxel_models.hpp"

namespace mw::voxel {
namespace {

using test::any_between;
using test::same_model;

// Dense enough to have interiors and sealed hollows, and at times taller than a word of cells.
Model any_model(int colours) {
    const Int3 size{any_between(1, 5), any_between(1, 5), any_between(1, 70)};
    Model model(size, test::voxel_palette());
    model.pivot = {any_between(-9999, 9999), any_between(-9999, 9999), any_between(-9999, 9999)};
    const int density = any_between(0, 256);
    const Bytes dice = test::any_bytes(model.colours.size() * 2);
    const int palette_start = any_between(0, 255);
    test::solid_block(size).solid.for_each([&](Int3 cell) {
        const std::size_t at = model.index_of(cell) * 2;
        if (dice[at] < density) // 200 colours at most, so that one is always free.
            model.set(cell, (palette_start + dice[at + 1] % 200) % colours);
    });
    return model;
}

RC_GTEST_PROP(RoundTrip, Kvx, ()) {
    const Model model = any_model(256);
    const Kvx kvx = read_kvx(write_kvx(kvx_of(model)));
    RC_ASSERT(kvx.levels.size() == 5U);
    RC_ASSERT(same_model(model_of(kvx.levels[0], kvx.palette), model));
}

RC_GTEST_PROP(RoundTrip, Kv6, ()) {
    const Model model = any_model(256);
    RC_ASSERT(same_model(read_kv6(write_kv6(model)).model, model));
}

RC_GTEST_PROP(RoundTrip, Magica, ()) {
    const Model model = any_model(256);
    const Bytes file = write_magica(model);
    RC_ASSERT(same_model(model_of(read_magica(file)), model));
}

RC_GTEST_PROP(RoundTrip, Slab6Vox, ()) {
    Model model = any_model(255);
    model.pivot = model.centre();
    RC_ASSERT(same_model(read_slab6_vox(write_slab6_vox(model)), model));
}

RC_GTEST_PROP(RoundTrip, AFileOfOursIsKnownToHoldNoEdits, ()) {
    Model model = any_model(256);
    const Bytes colours = test::any_bytes(palette_bytes);
    ByteReader in(colours);
    model.palette = read_rgb_palette(in);
    model.palette[any_between(0, 255)] = model.palette[any_between(0, 255)];
    const test::Scratch folder;
    for (const Format format : {Format::kvx, Format::kv6, Format::magica, Format::slab6}) {
        const std::string name = fmt::format("old{}", info_of(format).extension);
        folder.write(name, write_model(model, format));
        RC_ASSERT(loss_of_model(format, {})(folder / name).empty());
    }
}

RC_GTEST_PROP(RoundTrip, FourQuarterTurnsAndTwoMirrorings, ()) {
    const Model model = any_model(256);
    const int axis = any_between(0, 2);
    const Model turned = placed(placed(model, quarter_turns(axis, 1)), quarter_turns(axis, 3));
    RC_ASSERT(same_model(placed(placed(turned, mirroring(axis)), mirroring(axis)), model));
}

TEST(Kv6, HoldsBlueFirst) {
    Model model = test::solid_block({1, 1, 1}, 0);
    model.palette[0] = {4, 8, 12};
    const Bytes file = write_kv6(model);
    EXPECT_EQ(Bytes(&file[32], &file[39]), (Bytes{12, 8, 4, 128, 0, 0, face::all}));
}

TEST(Kv6, KeepsIndicesOfTheSameColourApart) {
    Model model = test::three_arms();
    model.palette[20] = model.palette[30] = model.palette[5];
    EXPECT_TRUE(same_model(read_kv6(write_kv6(model)).model, model));
}

TEST(Kv6, WithoutAPaletteItsColoursMakeOne) {
    const Model model = test::three_arms();
    Bytes file = write_kv6(model);
    file.resize(file.size() - 4 - palette_bytes);
    const Kv6 kv6 = read_kv6(file);
    EXPECT_FALSE(kv6.has_palette);
    EXPECT_TRUE(kv6.exact_colours);
    EXPECT_EQ(kv6.model.palette[kv6.model.colour_at({1, 0, 0})], model.palette[10]);
}

TEST(Kv6, NamesTheDamagedVoxel) {
    Bytes file = write_kv6(test::three_arms());
    file[32 + 8 + 4] = 9;
    EXPECT_THAT([&] { read_kv6(file); }, test::fails_with("voxel 1 in column x=0 y=0 has z=9"));
}

TEST(Slab6Vox, ACutOffFileIsToldItsRightLength) {
    Bytes file = write_slab6_vox(test::three_arms());
    file.pop_back();
    EXPECT_THAT([&] { read_slab6_vox(file); }, test::fails_with("804 bytes, not 803"));
}

} // namespace
} // namespace mw::voxel
