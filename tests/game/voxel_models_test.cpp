#include "game/voxels/convert_models.hpp"

#include "support/doom_wads.hpp"
#include "support/expect.hpp"
#include "support/paths.hpp"
#include "support/voxel_models.hpp"

namespace mw::voxel {
namespace {

using test::rules_of;
using testing::ElementsAre;
using testing::IsEmpty;

class ModelBatch : public testing::Test {
protected:
    ConvertedModels convert(const Path& input, Format format, bool force = false) const {
        const Path paths[] = {folder / input};
        return convert_models(find_models(paths), {folder / "out", true, force},
                              {.output = {format, &target_of(Port::eduke32)}});
    }

    test::Scratch folder;
    const std::string arms{text_of(write_model(test::three_arms(), Format::kvx))};
};

TEST_F(ModelBatch, AWadsModelsAreBetweenItsVoxelMarkers) {
    test::WadBuilder wad;
    wad.text("BAR1A", "a sprite");
    folder.write("none.wad", wad.bytes());
    folder.write("pack.wad", wad.lump("VX_START").text("BAR1A", arms).lump("VX_END").bytes());
    EXPECT_THAT(convert("pack.wad", Format::kvx).findings, IsEmpty());
    EXPECT_EQ(folder.read("out/BAR1A.kvx"), arms);
    EXPECT_THAT([&] { convert("none.wad", Format::kvx); }, test::fails_with("VX_START"));
}

TEST_F(ModelBatch, GoesOnPastAnOutputThatMustBeKept) {
    folder.write("pack/a.kvx", arms);
    folder.write("pack/b.kvx", arms);
    folder.write("out/a.vox", "notes");
    const ConvertedModels done = convert("pack", Format::magica);
    EXPECT_EQ(done.written, 1);
    EXPECT_THAT(rules_of(done.findings), ElementsAre("output-clash"));
    EXPECT_EQ(folder.read("out/a.vox"), "notes");
    EXPECT_EQ(convert("pack", Format::magica, true).written, 2);
}

} // namespace
} // namespace mw::voxel
