#include "doom/map_textures.hpp"
#include "doom/udmf.hpp"

#include "support/doom_wads.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

using namespace doom;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

RC_GTEST_PROP(DoomPicture, SurvivesWritingAtAnyHeight, ()) {
    Picture picture(any_between(1, 3), any_between(1, 1500));
    picture.left = any_between(-300, 300);
    picture.top = any_between(-300, 300);
    for (int runs = any_between(0, 6); runs > 0; --runs)
        picture.paint(any_between(0, 2), any_between(0, picture.height),
                      any_bytes(any_between(1, runs % 2 == 0 ? 600 : 4)));
    RC_ASSERT(read_picture(write_picture(picture)) == picture);
    RC_ASSERT(picture_of(rows_of(picture)).pixels == picture.pixels);
}

TEST(DoomPicture, Of256RowsNeedsNoTallPosts) {
    const Picture picture = plain_picture(7, 2, 256);
    EXPECT_EQ(read_picture(write_picture(picture), false), picture);
}

TEST(DoomPicture, CutOffIsAnError) {
    Bytes bytes = write_picture(plain_picture(1));
    bytes.pop_back();
    EXPECT_THAT([&] { read_picture(bytes); }, fails_with("cut off"));
    EXPECT_THAT([] { read_picture(Bytes(40)); }, fails_with("not a Doom picture"));
}

RC_GTEST_PROP(DoomFlat, SurvivesReading, ()) {
    const Bytes bytes = any_bytes(*rc::gen::element(256, 4096, 4160, 8192, 16384));
    const Picture flat = read_flat(bytes);
    RC_ASSERT(is_flat_shape(flat.width, flat.height));
    RC_ASSERT(rows_of(flat).image.pixels == bytes);
}

RC_GTEST_PROP(DoomTextureList, SurvivesWritingInEitherLayout, ()) {
    TextureList list{.layout = *rc::gen::element(ListLayout::doom, ListLayout::strife)};
    list.textures.resize(any_between(1, 5));
    for (TextureDef& texture : list.textures) {
        texture = {LumpName(any_name(8)), any_between(1, 4096), any_between(1, 4096)};
        texture.style = {std::uint16_t(any_between(0, 65535)), std::uint8_t(any_between(0, 255))};
        for (int count = any_between(0, 3); count > 0; --count)
            texture.patches.push_back(
                {LumpName(any_name(8)), any_between(-99, 99), any_between(-99, 99)});
    }
    PatchNames pnames;
    const Bytes bytes = write_texture_list(list, pnames);
    RC_ASSERT(read_texture_list(bytes, read_pnames(pnames.write())) == list);
}

TEST(DoomTextureList, RepeatedPatchNameKeepsIndexes) {
    PatchNames pnames({"A", "A", "B"});
    const Bytes list = write_texture_list({{wall("T", "B")}}, pnames);
    const Placement read =
        read_texture_list(list, read_pnames(pnames.write())).textures.at(0).patches.at(0);
    EXPECT_EQ(read.index, 2);
    EXPECT_EQ(read.patch, LumpName("B"));
}

TEST(DoomTextureList, PnamesMayClaimTooMany) {
    Bytes bytes = PatchNames({"A", "b"}).write();
    bytes[0] = 9;
    EXPECT_THAT(read_pnames(bytes), ElementsAre("A", "B"));
}

RC_GTEST_PROP(DoomTables, SurviveWriting, ()) {
    std::vector<Animation> animations;
    std::vector<Switch> switches;
    for (int count = any_between(0, 4); count > 0; --count) {
        animations.push_back({both_surfaces[any_between(0, 1)], LumpName(any_name(8)),
                              LumpName(any_name(8)), any_between(0, 70000), count % 2 == 0});
        switches.push_back({LumpName(any_name(8)), LumpName(any_name(8)), any_between(1, 3)});
    }
    RC_ASSERT(read_animated(write_animated(animations)) == animations);
    RC_ASSERT(read_switches(write_switches(switches)) == switches);
}

TEST(DoomLumps, MarkersOfAnySpellingGiveSections) {
    const Wad wad = WadBuilder()
                        .lump("P_START")
                        .patches({{"same", 1}}, "P1_START", "P1_END")
                        .lump("LATE")
                        .lump("PP_END")
                        .flats({{"SAME", 2}})
                        .lump("OUT")
                        .wad();
    EXPECT_EQ(wad.find("Same")->section, Section::flats);
    EXPECT_EQ(wad.find("SAME", {Section::patches}), &wad.lumps()[2]);
    EXPECT_EQ(wad.find("LATE")->section, Section::patches);
    EXPECT_EQ(wad.find("OUT")->section, Section::global);
}

TEST(DoomMapNames, AreReadAndRewrittenInEveryFormat) {
    const Wad wad =
        WadBuilder()
            .map_using("MAP01", {"old"}, {"OLD"})
            .lump("BEHAVIOR")
            .lump("MAP02")
            .text("TEXTMAP", "namespace=\"zdoom\"; /* old */ Sidedef { TextureTop = \"Old\"; }\n"
                             "sector{texturefloor=\"FLOOR\";comment=\"OLD\";}")
            .lump("ENDMAP")
            .wad();
    const std::vector<MapLumps> maps = find_maps(wad);
    ASSERT_EQ(maps.size(), 2);
    EXPECT_EQ(maps[0].format, MapFormat::hexen);
    EXPECT_EQ(maps[1].format, MapFormat::udmf);

    UsedNames used;
    for (const MapLumps& map : maps)
        collect_names(map, used);
    EXPECT_THAT(used.walls, UnorderedElementsAre("OLD"));
    EXPECT_THAT(used.flats, UnorderedElementsAre("OLD", "FLOOR"));

    const Renames renames{.walls = {{"OLD", "NEWER"}}};
    EXPECT_EQ(with_new_names(maps[0].require("SIDEDEFS"), renames),
              copy_of(WadBuilder().map_using("M", {"NEWER"}).wad().find("SIDEDEFS")->bytes()));
    EXPECT_EQ(with_new_names(maps[0].require("SECTORS"), renames), std::nullopt);
    EXPECT_EQ(text_of(with_new_names(maps[1].require("TEXTMAP"), renames).value()),
              "namespace=\"zdoom\"; /* old */ Sidedef { TextureTop = \"NEWER\"; }\n"
              "sector{texturefloor=\"FLOOR\";comment=\"OLD\";}");
}

TEST(Udmf, ReadsValuesAndNamesTheLineOfAFault) {
    const auto blob = [](std::string_view text) { return Blob({"m"}, copy_of(bytes_of(text))); };
    std::vector<double> seen;
    const Blob good = blob("namespace = \"doom\"; thing { X = -1.5; id = 0x10; dm = True; }");
    EXPECT_EQ(scan_udmf(good,
                        [&](const UdmfBlock& block) {
                            seen = {block.number("x"), block.number("id"), block.number("y", 7),
                                    double(block.flag("dm"))};
                        }),
              "doom");
    EXPECT_THAT(seen, ElementsAre(-1.5, 16, 7, 1));
    EXPECT_THAT([&] { scan_udmf(blob("thing {\nx = 1 }"), [](const UdmfBlock&) {}); },
                fails_with("line 2: expected ;"));
}

} // namespace
} // namespace mw::test
