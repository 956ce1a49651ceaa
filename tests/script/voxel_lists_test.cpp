#include "compiled.hpp"
#include "script/def/def.hpp"
#include "script/swvoxfil.hpp"
#include "script/voxel_writer.hpp"
#include "script/voxeldef.hpp"

#include "support/paths.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

using namespace script;
using testing::ElementsAre;
using testing::IsEmpty;

// A folder that holds a.kvx, b.kvx and voxels/sub/MEDIA.kvx.
class VoxelLists : public testing::Test {
protected:
    VoxelLists() {
        for (const char* name : {"a.kvx", "b.kvx", "voxels/sub/MEDIA.kvx"})
            folder.write(name, "");
    }

    FileId open(std::string_view text) {
        sources = Sources(FileSearch({}, folder / "root"));
        return sources.add_root(text_file("root", text));
    }
    std::vector<VoxelDefinition> read(VoxelForm form, std::string_view text) {
        const FileId root = open(text);
        if (form == VoxelForm::con)
            return con::compile(sources, {&root, 1}, con_dialect_named("cduke")).voxels;
        return form == VoxelForm::def ? def::read_def(sources, root, target_of(Port::blood)).voxels
                                      : read_swvoxfil(sources, root, target_of(Port::sw));
    }
    std::vector<std::string> def_rules(std::string_view text, Port port = Port::eduke32) {
        const FileId root = open(text);
        def::read_def(sources, root, target_of(port));
        return rules_of(sources.findings());
    }

    Scratch folder;
    Sources sources;
};

std::map<int, std::string> models_by_tile(const std::vector<VoxelDefinition>& voxels) {
    std::map<int, std::string> models;
    for (const VoxelDefinition& voxel : voxels)
        for (const TileRange& range : voxel.tiles)
            for (int tile = range.first; tile <= range.last; ++tile)
                models[tile] = voxel.model.name;
    return models;
}

TEST_F(VoxelLists, EachMistakeInADefFileGivesOneFinding) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"voxle a.kvx { tile 1 }\necho next", "unknown-keyword"},
        {"voxel a.kvx { tlie 1 }", "unknown-keyword"},
        {"voxel c.kvx { tile 1 }", "missing-file"},
        {"voxel a.kvx { tile 1}", "syntax-error"},
        {"voxel a.kvx { tile1 1 }", "syntax-error"},
        {"voxel a.kvx { scale big tile 1 }", "syntax-error"},
        {"voxel a.kvx { tile0 1 }", "voxel-without-tile"},
        {"voxel a.kvx { tile0 2 tile1 1 }", "reversed-range"},
        {"voxel a.kvx { tile 30464 }", "number-out-of-range"},
        {"voxel a.kvx { tile CRATE }", "undefined-name"},
        {"voxel a.kvx { tile 1\nvoxel b.kvx { tile 2 }", "unclosed-block"},
        {"voxel a.kvx { tile0 1 tile1 3 }\nvoxel b.kvx { tile0 2 tile1 4 }", "tile-bound-twice"},
        {"definevoxeltiles 1 2", "syntax-error"},
        {"echo \"http://x\"", "syntax-error"},
        {"dummytile 1 2\nundefinetile 3", "syntax-error"},
        {"include gone.def", "missing-include"},
        {"texture 1 { pal 0 { file gone.png } }", "missing-file"},
        {"model a.kvx { skin { file gone.png } frame { name f tile 1 } }", "missing-file"},
        {"mapinfo { mapfile not_loaded.map mhkfile gone.mhk }", "missing-file"},
        {"\xEF\xBB\xBF"
         "echo lost",
         "byte-order-mark"},
    };
    for (const auto& [text, rule] : mistakes)
        EXPECT_THAT(def_rules(text), ElementsAre(rule)) << text;
}

TEST_F(VoxelLists, OneTileMayBeBoundForEachEditionOfTheArt) {
    EXPECT_THAT(def_rules("VOXEL a.kvx { ifmatch { crc32 0xFFFFFFFF } tile 010 } // one\r\n"
                          "/* two */ voxel \"b.kvx\" { ifmatch { crc32 2 } tile 10 }"),
                IsEmpty());
}

TEST_F(VoxelLists, SlotsRunOutAtTheTargetsLimit) {
    std::string text;
    for (int tile = 0; tile < 2048; ++tile)
        text += fmt::format("voxel a.kvx {{ tile {} }}\n", tile);
    EXPECT_THAT(def_rules(text), IsEmpty());
    text += "voxel a.kvx { tile 3000 } voxel a.kvx { tile 3001 }";
    EXPECT_THAT(def_rules(text), ElementsAre("too-many-voxels"));
    EXPECT_THAT(def_rules(text, Port::jfduke), IsEmpty());
}

TEST_F(VoxelLists, DefinevoxelTakesItsArgumentsInAnyOrder) {
    const std::map<int, std::string> expected{{860, "a.kvx"}, {861, "a.kvx"}};
    for (const char* text :
         {"definevoxel a.kvx 860 861", "definevoxel 860 861 a.kvx // switch",
          "definevoxel 860-861 \"a.kvx\"", "define S 860 definevoxel S 861 a.kvx",
          "definevoxel 860 a.kvx\ndefinevoxel a.kvx 861"}) {
        EXPECT_EQ(models_by_tile(read(VoxelForm::con, text)), expected) << text;
        EXPECT_THAT(rules_of(sources.findings()), IsEmpty()) << text;
    }
    read(VoxelForm::con, "definevoxel a.kvx");
    EXPECT_THAT(rules_of(sources.findings()), ElementsAre("syntax-error"));
}

TEST_F(VoxelLists, SwvoxfilChoosesItsSlots) {
    read(VoxelForm::swvoxfil, "1 0 a.kvx # one\n\n2 0 a.kvx\n3 0 b.kvx\n4 5000 a.kvx\n5 a.kvx");
    EXPECT_THAT(rules_of(sources.findings()),
                ElementsAre("syntax-error", "tile-bound-twice", "too-many-voxels"));
}

TEST_F(VoxelLists, VoxeldefBindsSprites) {
    const FileId root = open("medi stima=\"media\"{Scale = 1.5 spin=10 UseActorPitch}// kit\n"
                             "BON1 = \"gone\" { scael = 2.0 }\nMEDI \"media\"");
    const auto voxels = read_voxeldef(sources, root);
    ASSERT_EQ(voxels.size(), 2);
    EXPECT_THAT(voxels[0].sprites, ElementsAre("MEDI", "STIMA"));
    EXPECT_EQ(voxels[0].scale, 1.5);
    EXPECT_THAT(voxels[0].flags, ElementsAre("spin=10", "useactorpitch"));
    EXPECT_THAT(rules_of(sources.findings()),
                ElementsAre("missing-file", "unknown-keyword", "syntax-error"));
}

RC_GTEST_FIXTURE_PROP(VoxelLists, WhatIsWrittenReadsBackTheSame, ()) {
    std::vector<VoxelDefinition> voxels(any_between(0, 6));
    for (VoxelDefinition& voxel : voxels) {
        const int first = any_between(0, 6000);
        voxel = {{any_name(8) + ".kvx"}, {{first, first + any_between(0, 3)}}};
        voxel.scale = any_between(1, 40) / 10.0;
        if (any_between(0, 1) == 1)
            voxel.tiles[0].condition.crc = any_between(0, 1 << 30) * 3U;
    }
    for (const VoxelForm form : {VoxelForm::con, VoxelForm::swvoxfil, VoxelForm::def}) {
        Findings losses;
        const auto again = read(form, write_voxels(voxels, form, {}, losses));
        RC_ASSERT(models_by_tile(again) == models_by_tile(voxels));
        for (std::size_t i = 0; form == VoxelForm::def && i < voxels.size(); ++i) {
            RC_ASSERT(again[i].scale == voxels[i].scale);
            RC_ASSERT(again[i].tiles[0].condition == voxels[i].tiles[0].condition);
        }
    }
}

TEST_F(VoxelLists, DefCommentsAndQuotesEndAsInTheGame) {
    EXPECT_THAT(def_rules("/*/ echo \"a \\\" b\" // c\recho d /**/"), IsEmpty());
    EXPECT_THAT(def_rules("echo a /* b"), ElementsAre("unclosed-block"));
}

} // namespace
} // namespace mw::test
