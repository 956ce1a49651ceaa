#include "game/buildeng/tile_set.hpp"

#include "support/archives.hpp"
#include "support/art.hpp"

namespace mw::test {
namespace {

// The pixels of the first three tiles.
std::string tiles_in(Port port, const Contents& files) {
    const LoadOrder order = LoadOrder().with(archive_of(files));
    Findings findings;
    build::TileSet tiles = build::load_tiles(order, target_of(port), findings);
    build::add_map_tiles(tiles, "E1L1.MAP", order, target_of(port), findings);
    return fmt::format("{},{},{}{}", text_of(tiles[0].pixels), text_of(tiles[1].pixels),
                       text_of(tiles[2].pixels), findings.empty() ? "" : " and a finding");
}

TEST(TileSet, GapsEndTheSeriesExceptInEduke32) {
    const Contents files{{"TILES000.ART", art_of(0, {"a"})}, {"tiles002.art", art_of(2, {"c"})}};
    EXPECT_EQ(tiles_in(Port::jfduke, files), "a,,");
    EXPECT_EQ(tiles_in(Port::eduke32, files), "a,,c");
}

TEST(TileSet, EmptySlotsEraseExceptInEduke32) {
    const Contents files{{"TILES000.ART", art_of(0, {"a", "b"})},
                         {"TILES001.ART", art_of(0, {"", "B"})}};
    EXPECT_EQ(tiles_in(Port::jfduke, files), ",B,");
    EXPECT_EQ(tiles_in(Port::eduke32, files), "a,B,");
}

TEST(TileSet, TakesAMapsOwnArtAndPassesOverDamage) {
    const Contents files{{"TILES000.ART", "junk"}, {"E1L1_00.ART", art_of(1, {"m"})}};
    EXPECT_EQ(tiles_in(Port::eduke32, files), ",m, and a finding");
    EXPECT_EQ(tiles_in(Port::dos, files), ",, and a finding");
}

} // namespace
} // namespace mw::test
