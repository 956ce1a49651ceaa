#include "voxel/magica.hpp"

#include "base/byte_writer.hpp"

#include "support/expect.hpp"
#include "support/voxel_models.hpp"

#include <numeric>

namespace mw::voxel {
namespace {

using test::fails_with;
using test::looks_of;
using Looks = decltype(looks_of(Model()));

// Spells out a file, apart from the writer under test.
class VoxFile {
public:
    using Pairs = std::vector<std::string>;

    VoxFile& shape(Int3 size, const Bytes& xyzi) {
        chunk("SIZE", numbers({size.x, size.y, size.z}));
        return chunk("XYZI", numbers({int(xyzi.size() / 4)}) + std::string(text_of(xyzi)));
    }
    VoxFile& transform(int id, int child, const Pairs& frame = {}, const Pairs& own = {},
                       int layer = -1) {
        return chunk("nTRN",
                     numbers({id}) + pairs(own) + numbers({child, -1, layer, 1}) + pairs(frame));
    }
    VoxFile& group(int id, const std::vector<int>& children) {
        return chunk("nGRP", numbers({id, 0, int(children.size())}) + numbers(children));
    }
    VoxFile& show(int id, int model) { return chunk("nSHP", numbers({id, 0, 1, model, 0})); }
    VoxFile& animate(int id, const std::vector<std::pair<int, std::string>>& models_and_frames) {
        std::string contents = numbers({id, 0, int(models_and_frames.size())});
        for (const auto& [model, frame] : models_and_frames)
            contents += numbers({model}) + pairs({"_f", frame});
        return chunk("nSHP", contents);
    }
    // The editor's order, with two of its places exchanged.
    VoxFile& swap_colours(int a, int b, bool as_numbers = false) {
        std::vector<int> order(256);
        std::iota(order.begin(), order.end() - 1, 1);
        std::swap(order[a], order[b]);
        return chunk("IMAP", as_numbers ? numbers(order) : std::string(order.begin(), order.end()));
    }
    VoxFile& hidden_layer(int id) {
        return chunk("LAYR", numbers({id}) + pairs({"_hidden", "1"}) + numbers({-1}));
    }
    VoxFile& chunk(const std::string& id, const std::string& contents) {
        chunks_ += id + numbers({int(contents.size()), 0}) + contents;
        return *this;
    }

    MagicaScene read(std::size_t cut = 0) {
        file_ = "VOX " + numbers({200}) + "MAIN" + numbers({0, int(chunks_.size())}) + chunks_;
        return read_magica(bytes_of(file_).first(file_.size() - cut));
    }

private:
    static std::string numbers(const std::vector<int>& values) {
        ByteWriter out;
        for (const int value : values)
            out.i32(value);
        return std::string(text_of(out.finish()));
    }
    static std::string pairs(const Pairs& texts) {
        std::string all = numbers({int(texts.size() / 2)});
        for (const std::string& text : texts)
            all += numbers({int(text.size())}) + text;
        return all;
    }

    std::string chunks_;
    std::string file_;
};

VoxFile two_dots() {
    return VoxFile().shape({1, 1, 1}, {0, 0, 0, 1}).shape({1, 1, 1}, {0, 0, 0, 2});
}

TEST(Magica, ReversesYAndZSoThatNothingIsMirrored) {
    const Model model = model_of(VoxFile().shape({2, 3, 4}, {1, 0, 0, 8, 0, 2, 3, 9}).read());
    EXPECT_EQ(looks_of(model), (Looks{{{1, 2, 3}, 7}, {{0, 0, 0}, 8}}));
    EXPECT_EQ(model.pivot, model.centre());
}

TEST(Magica, KnowsTheDefaultPalette) {
    const Palette palette = two_dots().read().palette;
    EXPECT_EQ(palette[0], (Rgb{255, 255, 255}));
    EXPECT_EQ(palette[1], (Rgb{255, 255, 204}));
    EXPECT_EQ(palette[214], (Rgb{0, 0, 51}));
    EXPECT_EQ(palette[215], (Rgb{238, 0, 0}));
    EXPECT_EQ(palette[254], (Rgb{17, 17, 17}));
}

TEST(Magica, APaletteMayEndEarly) {
    const Palette palette = two_dots().chunk("RGBA", "abc.def.").read().palette;
    EXPECT_EQ(palette[1], (Rgb{'d', 'e', 'f'}));
    EXPECT_EQ(palette[214], (Rgb{0, 0, 51}));
}

TEST(Magica, AColourHasTheIndexAtWhichTheEditorShowsIt) {
    for (const bool as_numbers : {false, true}) {
        VoxFile file = two_dots().swap_colours(0, 244, as_numbers).chunk("RGBA", "abc.def.");
        const Model model = model_of(file.read());
        EXPECT_EQ(model.colour_at({}), 244);
        EXPECT_EQ(model.palette[244], (Rgb{'a', 'b', 'c'}));
    }
    EXPECT_EQ(model_of(two_dots().chunk("IMAP", std::string(256, 0)).read()).colour_at({}), 0);
}

TEST(Magica, TheStandInForIndex255MayBeMoved) {
    VoxFile file = two_dots().swap_colours(0, 9).chunk("RGBA", "abc.");
    const Model model =
        model_of(file.transform(0, 1, {}, {"_name", "index255 0"}).show(1, 0).read());
    EXPECT_EQ(model.colour_at({}), air_index);
    EXPECT_EQ(model.palette[air_index], (Rgb{'a', 'b', 'c'}));
}

TEST(Magica, TheEarliestKeyframeIsShown) {
    VoxFile file = two_dots().transform(0, 1).animate(1, {{0, "12"}, {1, "3"}});
    EXPECT_EQ(model_of(file.read()).colour_at({}), 1);
}

TEST(Magica, ModelsWithoutASceneAreFrames) {
    VoxFile file = two_dots();
    const MagicaScene scene = file.read();
    EXPECT_EQ(scene.unplaced_shapes(), 1);
    EXPECT_EQ(model_of(scene).colour_at({}), 0);
    EXPECT_EQ(model_of(scene, 1).colour_at({}), 1);
}

TEST(Magica, AGroupsTurnMovesItsMembers) {
    VoxFile file = two_dots();
    file.transform(0, 1, {"_r", "17"}).group(1, {2, 4}); // Takes +x to +y.
    file.transform(2, 3).show(3, 0).transform(4, 5, {"_t", "3 0 1"}).show(5, 1);
    EXPECT_EQ(looks_of(model_of(file.read())), (Looks{{{0, 3, 1}, 0}, {{0, 0, 0}, 1}}));
}

TEST(Magica, AShapeIsPlacedByItsMiddleRoundedDown) {
    VoxFile file = VoxFile().shape({5, 1, 1}, {0, 0, 0, 1}).shape({1, 1, 1}, {0, 0, 0, 2});
    file.transform(0, 1).group(1, {2, 3}).show(2, 0).show(3, 1);
    EXPECT_EQ(looks_of(model_of(file.read())), (Looks{{{0, 0, 0}, 0}, {{2, 0, 0}, 1}}));
}

TEST(Magica, HiddenNodesAndLayersAreLeftOut) {
    VoxFile file = two_dots();
    file.transform(0, 1).group(1, {2, 4, 6}).transform(2, 3).show(3, 0).show(5, 1);
    file.transform(4, 5, {}, {"_hidden", "1"}).transform(6, 5, {}, {}, 3).hidden_layer(3);
    EXPECT_EQ(looks_of(model_of(file.read())), (Looks{{{0, 0, 0}, 0}}));
}

TEST(Magica, ANodesNameGivesThePivotInTheScene) {
    VoxFile file = two_dots();
    file.transform(0, 1, {"_t", "10 0 0"}, {"_name", "lamp Pivot 10.5, 0.25, 0"}).show(1, 0);
    EXPECT_EQ(model_of(file.read()).pivot, (Int3{128, 192, 256}));
}

TEST(Magica, NamesTheDamagedChunk) {
    EXPECT_THAT(([] {
                    VoxFile().shape({2, 2, 2}, {0, 2, 0, 1}).read();
                }),
                fails_with("XYZI chunk at byte 44: voxel 0 at 0,2,0 is outside"));
    EXPECT_THAT([] { two_dots().read(2); }, fails_with("XYZI chunk at byte 88"));
    EXPECT_THAT([] { two_dots().read(20); }, fails_with("cut off within its MAIN chunk"));
    EXPECT_THAT([] { two_dots().chunk("RGBA", "short").read(); }, fails_with("RGBA chunk"));
    EXPECT_THAT([] { two_dots().chunk("TDCZ", "").read(); }, fails_with("Teardown"));
    EXPECT_THAT(
        [] {
            two_dots().transform(0, 1, {"_r", "0"}).read();
        },
        fails_with("\"0\" is not a rotation"));
    EXPECT_THAT([] { two_dots().show(0, 2).read(); }, fails_with("shows model 2"));
}

TEST(Magica, RefusesEndlessAndVastScenes) {
    EXPECT_THAT([] { two_dots().transform(0, 0).read(); }, fails_with("inside itself"));
    VoxFile file = two_dots();
    file.group(0, {1, 2}).show(1, 0).transform(2, 1, {"_t", "9000 0 0"});
    EXPECT_THAT([&] { model_of(file.read()); }, fails_with("the scene is 9001x1x1"));
}

} // namespace
} // namespace mw::voxel
