#include "buildeng/map_file.hpp"

#include "base/byte_writer.hpp"
#include "support/blood_maps.hpp"
#include "support/build_maps.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

// A file of one version's record sizes, with any bytes in the records.
Bytes any_map_file(int version, std::initializer_list<int> record_sizes) {
    ByteWriter out;
    out.i32(version);
    out.append(any_bytes(16));
    for (const int size : record_sizes) {
        const int records = any_between(0, 6);
        out.u16(records);
        out.append(any_bytes(records * size));
    }
    return out.finish();
}

RC_GTEST_PROP(MapFile, EveryByteSurvivesARoundTrip, ()) {
    Bytes file = any_map_file(any_between(7, 9), {40, 32, 44});
    file.resize(file.size() + any_between(0, 5), 0xAB);
    RC_ASSERT(build::write_map(build::read_map(file)) == file);
}

RC_GTEST_PROP(MapFile, OldVersionsAreReadToTheirLastByte, ()) {
    RC_ASSERT(build::read_map(any_map_file(5, {37, 35, 38})).trailer.empty());
    RC_ASSERT(build::read_map(any_map_file(6, {37, 32, 43})).trailer.empty());
}

TEST(MapFile, EveryCutIsRefused) {
    const Bytes file = build::write_map(map_with_sos_set());
    for (std::size_t size = 0; size < file.size(); size += 7)
        EXPECT_THAT([&] { build::read_map(ByteView(file).first(size)); }, fails_with("cut off"));
    EXPECT_THAT([] { build::read_map(bytes_of("PK\3\4")); }, fails_with("not a Build map"));
}

TEST(MapFile, Version6IsUpgraded) {
    Bytes file(4 + 16 + 2 + 37 + 2 + 32 + 2);
    constexpr int sector = 22;
    constexpr int wall = sector + 37 + 2;
    file[0] = 6;
    file[sector - 2] = file[wall - 2] = 1;
    file[sector + 8] = file[sector + 10] = 3; // Both slopes.
    file[sector + 27] = build::Surface::sloped;
    file[wall + 10] = 11;
    file[wall + 12] = 22;
    const build::Map map = build::read_map(file);
    EXPECT_EQ(map.sectors[0].floor.heinum, 96);
    EXPECT_EQ(map.sectors[0].ceiling.heinum, 0);
    EXPECT_EQ(map.walls[0].nextsector, 11);
    EXPECT_EQ(map.walls[0].nextwall, 22);
    EXPECT_THAT([&] { build::write_map(map); }, fails_with("version 7, 8 and 9"));
}

TEST(MapFile, BloodsIsUnscrambledAndItsChecksumEnforced) {
    build::Map map = map_with_sos_set();
    map.sectors[1].extra = map.sprites[0].extra = 1;
    map.blood.sky_offsets = {0};
    map.blood.sectors[1] = {{.tx = 100, .rx = 1023, .key = 7}};
    map.blood.sprites[0] = {.data1 = -2, .data3 = 9000};
    Bytes file = blood_file(map);
    map.version = build::blood_map_version;
    EXPECT_TRUE(build::read_map(file) == map);
    file[200] ^= 1;
    EXPECT_THAT([&] { build::read_map(file); }, fails_with("checksum"));
}

} // namespace
} // namespace mw::test
