#include "voxel/kvx.hpp"

#include "support/expect.hpp"
#include "support/paths.hpp"

namespace mw::voxel {
namespace {

using test::fails_with;

// One empty column and one of two slabs.
Kvx two_slabs() {
    return {{{{1, 2, 5}, {128, 256, -3}, {0, 2, face::all, 7, 8, 4, 1, face::all, 9}, {0, 0, 9}}}};
}

constexpr std::size_t first_slab_offset = 42;

auto reading_with(std::size_t offset, std::uint8_t value) {
    Bytes bytes = write_kvx(two_slabs());
    bytes.at(offset) = value;
    return [bytes] { read_kvx(bytes); };
}

TEST(Kvx, GivesEachColumnsSlabs) {
    const Kvx kvx = read_kvx(write_kvx(two_slabs()));
    EXPECT_EQ(kvx, two_slabs());
    EXPECT_TRUE(kvx.levels[0].column(0, 0).empty());
    std::vector<std::pair<int, Bytes>> slabs;
    for (const Slab slab : kvx.levels[0].column(0, 1))
        slabs.emplace_back(slab.top, test::copy_of(slab.colours));
    EXPECT_EQ(slabs, (decltype(slabs){{0, {7, 8}}, {4, {9}}}));
}

TEST(Kvx, NamesTheDamagedSlab) {
    EXPECT_THAT(reading_with(first_slab_offset + 1, 0),
                fails_with("slab 0 of column x=0 y=1 has no height"));
    EXPECT_THAT(reading_with(first_slab_offset + 5, 1),
                fails_with("slab 1 of column x=0 y=1 overlaps"));
    EXPECT_THAT(reading_with(first_slab_offset + 5, 5), fails_with("reaches below the model"));
    EXPECT_THAT(reading_with(first_slab_offset + 6, 2), fails_with("runs past the end"));
}

TEST(Kvx, NamesTheDamagedTable) {
    EXPECT_THAT(reading_with(1, 9), fails_with("mip level 0 claims"));
    EXPECT_THAT(reading_with(4, 200), fails_with("too short for its 200 by 2 columns"));
    EXPECT_THAT(reading_with(28, 0), fails_with("offset of slice x=0"));
    EXPECT_THAT(reading_with(40, 99), fails_with("end of column x=0 y=1"));
}

TEST(Kvx, RealModelsAreWrittenAsTheyWereRead) {
    SKIP_WITHOUT_CORPUS();
    for (const auto& item : std::filesystem::directory_iterator(test::corpus() / "voxels")) {
        if (item.path().extension() != ".kvx")
            continue;
        const Blob file = read_file(item.path());
        EXPECT_TRUE(write_kvx(read_kvx(file)) == test::copy_of(file.bytes())) << item.path();
    }
}

} // namespace
} // namespace mw::voxel
