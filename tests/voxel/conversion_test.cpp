#include "voxel/convert/conversion.hpp"

#include "image/png.hpp"
#include "voxel/convert/extrude.hpp"

#include "support/expect.hpp"
#include "support/voxel_models.hpp"

namespace mw::voxel {
namespace {

using test::rules_of;
using testing::ElementsAre;
using testing::IsEmpty;

ConvertOptions converting_to(Format format) {
    return {.output = {format, &target_of(Port::eduke32)}};
}

ModelFile file_of(const Model& model, Format format) {
    return ModelFile(Blob({"model"}, write_model(model, format)));
}

TEST(Conversion, GivesAFileWithoutWritingIt) {
    const EncodedModel encoded =
        convert_model(file_of(test::three_arms(), Format::kvx), "", converting_to(Format::magica));
    EXPECT_THAT(encoded.findings, IsEmpty());
    EXPECT_TRUE(test::same_model(ModelFile(encoded.file.value()).model(), test::three_arms()));
}

TEST(Conversion, SaysWhenIndex255IsMerged) {
    const ModelFile file = file_of(test::solid_block({1, 1, 1}, air_index), Format::kvx);
    EXPECT_THAT(rules_of(convert_model(file, "", converting_to(Format::slab6)).findings),
                ElementsAre("colour-merged"));
    EXPECT_THAT(convert_model(file, "", converting_to(Format::magica)).findings, IsEmpty());
}

TEST(Conversion, GivesNoFileForAModelPastTheLimits) {
    const EncodedModel encoded = convert_model(file_of(test::solid_block({260, 1, 1}), Format::kv6),
                                               "", converting_to(Format::kvx));
    EXPECT_FALSE(encoded.file);
    ASSERT_THAT(rules_of(encoded.findings), ElementsAre("model-too-large"));
    EXPECT_EQ(encoded.findings[0].amount, 4);
}

TEST(Conversion, RefusesAModelThatTheFileLacks) {
    ConvertOptions options = converting_to(Format::kvx);
    options.only_model = 2;
    EXPECT_THAT([&] { convert_model(file_of(test::three_arms(), Format::magica), "", options); },
                test::fails_with("there is no number 2"));
}

TEST(Extrusion, SaysWhenAPicturesColoursAreReduced) {
    std::vector<Rgba> colours(512);
    for (int i = 0; i < 512; ++i)
        colours[i].rgb = {std::uint8_t(i % 8 * 32), std::uint8_t(i / 8 % 8 * 32),
                          std::uint8_t(i / 64 * 32)};
    colours[0].alpha = 0;
    const SpriteImage sprite = sprite_of_png({{"sign"}, write_png(colours, 32)}, nullptr);
    const auto [encoded, size] = extrude(sprite, 2, "sign", converting_to(Format::kvx));
    EXPECT_EQ(size, (Int3{32, 2, 16}));
    EXPECT_EQ(ModelFile(encoded.file.value()).model().solid.count(), 2 * 511);
    EXPECT_THAT(rules_of(encoded.findings), ElementsAre("colours-reduced", "colours-not-matched"));
}

} // namespace
} // namespace mw::voxel
