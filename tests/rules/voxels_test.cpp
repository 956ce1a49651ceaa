#include "snapshot.hpp"

#include "support/voxel_models.hpp"
#include "voxel/kv6.hpp"
#include "voxel/model_file.hpp"
#include "voxel/slabs.hpp"

namespace mw::test {
namespace {

RuleCase kvxconv_on(const voxel::Kvx& kvx, const std::string& command = "check a.kvx") {
    return {"kvxconv " + command, {{"a.kvx", write_kvx(kvx)}, {"black.pal", Bytes(768)}}};
}

voxel::Kvx block_kvx(voxel::Int3 size, std::uint8_t colour = 1) {
    return kvx_of(solid_block(size, colour));
}

// A KV6 in which each voxel has a colour of its own.
Bytes colourful_kv6() {
    constexpr int voxels = 300;
    constexpr int header = 32;
    constexpr int voxel_size = 8;
    Bytes bytes = write_kv6(solid_block({2, 1, voxels / 2}));
    for (int i = 0; i < voxels; ++i) {
        bytes[header + i * voxel_size] = i % 20 * 12;
        bytes[header + i * voxel_size + 1] = i / 20 * 12;
    }
    return bytes;
}

// The SIZE and XYZI chunks of two files, after a MAIN chunk that leaves its length open.
std::string two_frames_vox() {
    std::string frames("VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", 20);
    for (const int length : {1, 2}) {
        const std::string file(text_of(write_magica(solid_block({length, 1, 1}))));
        frames += file.substr(20, file.find("nTRN") - 20);
    }
    return frames;
}

TEST_F(Rules, voxel_models) {
    fires("model-too-large slice-too-large",
          kvxconv_on(block_kvx({1, 200, 200}), "check a.kvx --target dos"));
    fires("palette-not-the-games",
          kvxconv_on(block_kvx({2, 2, 2}, 100), "check a.kvx --palette black.pal"));
    fires("see-through-index", kvxconv_on(block_kvx({2, 2, 2}, 255)));
    fires("empty-model", kvxconv_on(kvx_of(voxel::Model({2, 2, 2}, voxel_palette()))));

    voxel::Kvx kvx = block_kvx({40, 2, 2});
    kvx.levels.resize(1);
    fires("missing-mips", kvxconv_on(kvx));
    fires("missing-mips", kvxconv_on(kvx, "check a.kvx --target dos"));
    kvx.levels.resize(5, voxel::KvxLevel(kvx.levels[0]));
    fires("wrong-mip-size", kvxconv_on(kvx));

    kvx = block_kvx({2, 2, 2});
    kvx.levels[0].slabs[2] = 0;
    fires("wrong-face-bits", kvxconv_on(kvx));
}

TEST_F(Rules, voxel_conversion) {
    fires("models-left-out colours-not-matched",
          {"kvxconv convert walk.vox -o walk.kvx", {{"walk.vox", two_frames_vox()}}});
    fires("colours-reduced", {"kvxconv convert a.kv6 -o a.vox", {{"a.kv6", colourful_kv6()}}});
    fires("pivot-lost", kvxconv_on(kvx_of(three_arms()), "convert a.kvx -o a.vox --to slab6"));
    fires("colour-merged",
          kvxconv_on(block_kvx({2, 2, 2}, 255), "convert a.kvx -o a.vox --to slab6"));

    const InputFile model{"pack/a.kvx", write_kvx(block_kvx({2, 2, 2}))};
    fires("lost-in-conversion", {"conc voxels a.def -o VOXEL.CON",
                                 {model, {"a.def", "voxel pack/a.kvx { tile 1 scale 2 }"}}});
    fires("output-clash",
          {"kvxconv convert pack -o out", {model, {"pack/a.vox", write_magica(three_arms())}}});
    fires("pivot-for-no-model", {"kvxconv convert pack -o out --pivots pivots.csv",
                                 {model, {"pivots.csv", "b,1,1,1\n"}}});
}

} // namespace
} // namespace mw::test
