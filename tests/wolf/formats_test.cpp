#include "wolf/gamepal.hpp"

#include "support/expect.hpp"
#include "support/property.hpp"
#include "support/wolf_files.hpp"

namespace mw::test {
namespace {

using namespace wolf;

TEST(Carmack, CopiesMayOverlapTheirOwnOutput) {
    const Bytes packed{16, 0, 1, 0, 2, 0, /* near */ 3, 0xA7, 2, /* far */ 3, 0xA8, 1, 0};
    EXPECT_EQ(expand_carmack(packed), (Words{1, 2, 1, 2, 1, 2, 1, 2}));
}

TEST(Carmack, ACountOfZeroEscapesALiteral) {
    EXPECT_EQ(expand_carmack(Bytes{4, 0, 0, 0xA7, 5, 0, 0xA8, 6}), (Words{0xA705, 0xA806}));
}

TEST(Carmack, RefusesToCopyWhatIsNotThereYet) {
    for (const Bytes& packed : {Bytes{4, 0, 1, 0, 1, 0xA7, 2}, Bytes{4, 0, 1, 0, 1, 0xA7, 0},
                                Bytes{4, 0, 1, 0, 1, 0xA8, 1, 0}})
        EXPECT_THAT([&] { expand_carmack(packed); }, fails_with("not yet given"));
}

RC_GTEST_PROP(WolfMaps, ComeBackFromEitherPacking, ()) {
    Map map{any_name(15), any_between(1, 12), any_between(1, 12)};
    constexpr std::uint16_t awkward[] = {0, 0, 0, 1, rlew_tag, 0xA700, 0xA801};
    for (Words* plane : {&map.walls, &map.objects})
        for (const std::uint8_t byte : any_bytes(map.cell_count()))
            plane->push_back(awkward[byte % std::size(awkward)]);
    const auto packing = static_cast<Packing>(any_between(0, 1));
    const MapFiles files = map_files({map}, packing);
    const MapHead head = read_map_head(files.head);
    const Map read = read_map(files.maps, head.slots.at(0), head.rlew_tag, packing);
    RC_ASSERT(read.name == map.name && read.walls == map.walls && read.objects == map.objects);
}

TEST(WolfMaps, EmptySlotsKeepTheOthersNumbers) {
    const MapHead head = read_map_head(bytes_of_words({rlew_tag, 0, 0, 0xFFFF, 0xFFFF, 8, 0}));
    ASSERT_EQ(head.slots.size(), 1);
    EXPECT_EQ(head.slots[0].index, 2);
}

TEST(WolfMaps, SlotsPastTheHundredthAreReadButNotTheEditorsData) {
    MapFiles files = map_files(std::vector<Map>(102, {"Cell", 1, 1, {1}, {0}}));
    const auto last = static_cast<std::uint16_t>(files.maps.size() - 38);
    const Bytes tile_info =
        bytes_of_words({1, 0, 0x0101, 0x0101, last, 0, std::uint16_t(last + 1), 0});
    files.head.insert(files.head.end(), tile_info.begin(), tile_info.end());
    const MapHead head = read_map_head(files.head, files.maps);
    ASSERT_EQ(head.slots.size(), 102);
    EXPECT_EQ(head.slots.back().index, 101);
}

TEST(WolfMaps, ASizeThatDisagreesWithThePlanesIsRefused) {
    Map map = WolfRooms().map;
    map.width = 65535;
    map.height = 65535;
    const MapFiles files = map_files({map});
    EXPECT_THAT(
        [&] {
            read_map(files.maps, read_map_head(files.head).slots[0], rlew_tag, Packing::carmack);
        },
        fails_with("plane 0 has 4096 cells"));
}

RC_GTEST_PROP(Vswaps, KeepTheirSpritesAndSoundsUnderAnyWalls, ()) {
    static const Vswap before(Blob({}, test_vswap()));
    std::vector<Bytes> walls(any_between(1, 6));
    for (Bytes& wall : walls)
        wall = any_bytes(any_between(0, 1) * 64);
    const Vswap after(
        Blob({}, before.with_walls(std::vector<ByteView>(walls.begin(), walls.end()))));
    for (int page = 0; page < std::ssize(walls); ++page)
        RC_ASSERT(copy_of(after.page(page)) == walls[page]);
    const int shift = after.first_sprite() - before.first_sprite();
    RC_ASSERT(after.first_sound() == before.first_sound() + shift);
    for (int page = before.first_sprite(); page < before.page_count(); ++page)
        RC_ASSERT(text_of(after.page(page + shift)) == text_of(before.page(page)));
}

TEST(Vswaps, ACutOffFileIsRefused) {
    Bytes bytes = test_vswap();
    bytes.pop_back();
    EXPECT_THAT([&] { Vswap(Blob({}, bytes)); }, fails_with("page 114 ends past the end"));
}

TEST(WolfSprites, ThePixelBaseIsSigned) {
    // One run, of rows 60 and 61, whose pixels are the page's last two bytes.
    const Bytes page = bytes_of_words({5, 5, 6, 124, std::uint16_t(14 - 60), 120, 0, 0x0907});
    const Sprite sprite = read_sprite(page);
    ASSERT_EQ(sprite[5].size(), 1);
    EXPECT_EQ(sprite[5][0].top, 60);
    EXPECT_EQ(copy_of(sprite[5][0].pixels), (Bytes{7, 9}));
}

TEST(Gamepal, IsTheDataRecordOfAnObjectFile) {
    Bytes file{0x80, 1, 0, 0, 0xA0, 4, 3, 1, 0, 0};
    file.resize(file.size() + palette_bytes + 1, 63);
    EXPECT_EQ(read_gamepal_object(file).value()[9], (Rgb{255, 255, 255}));
    EXPECT_FALSE(read_gamepal_object(Bytes(palette_bytes, 0x80)));
}

} // namespace
} // namespace mw::test
