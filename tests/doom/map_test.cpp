#include "doom/nodes.hpp"

#include "support/doom_maps.hpp"
#include "support/expect.hpp"
#include "support/property.hpp"

namespace mw::test {
namespace {

doom::Map read_first_map(const doom::Wad& wad) {
    return doom::read_map(doom::find_maps(wad).at(0));
}

doom::Map read_textmap(std::string_view text) {
    return read_first_map(WadBuilder().lump("MAP01").text("TEXTMAP", text).lump("ENDMAP").wad());
}

RC_GTEST_PROP(DoomMap, ReadsTheSameFromEveryFormat, ()) {
    doom::Map map = doom_rooms(any_between(1, 3));
    for (doom::Sector& sector : map.sectors)
        sector = {{any_between(-999, 0), any_between(0, 999)},
                  any_name(8).c_str(),
                  "F_SKY1",
                  any_between(0, 255),
                  0,
                  {any_between(1, 255)}};
    map.lines[0].special = {any_between(0, 255), {any_between(0, 255)}};
    map.lines[0].flags |= any_between(0, 3) * doom::Linedef::upper_unpegged;
    panel_of(map, 0, doom::Part::middle).offset = {double(any_between(-99, 99)), 7};
    map.things.push_back({{-5, double(any_between(-999, 999))},
                          0,
                          any_between(0, 359),
                          3001,
                          0,
                          any_between(0, 7),
                          any_between(0, 1) == 1});
    for (const auto format :
         {doom::MapFormat::doom, doom::MapFormat::hexen, doom::MapFormat::udmf}) {
        map.format = format;
        const doom::Map read = read_first_map(map_wad(map, false).wad());
        RC_ASSERT(read.format == format);
        RC_ASSERT(write_textmap(read) == write_textmap(map));
    }
}

TEST(DoomMap, UdmfTakesDefaultsPathsAndDoomsSpecialsByNamespace) {
    const doom::Map map = read_textmap(R"(namespace = "Doom"; // As an editor writes it.
        LineDef { v1 = 0; v2 = 1; sidefront = 0; special = 62; id = 9; }
        sidedef { sector = 0; offsetx = 3; offsetx_top = 4; texturetop = "textures/brick.png"; }
        sector { moreids = "4 5"; floorplane_a = 0.5; })");
    EXPECT_EQ(map.special_set, doom::SpecialSet::doom);
    EXPECT_EQ(map.lines[0].tag(), 9);
    EXPECT_EQ(map.lines[0].sides[1], doom::no_side);
    EXPECT_EQ(map.sides[0][doom::Part::upper].texture,
              doom::LumpName::in_full("Textures/Brick.png"));
    EXPECT_EQ(map.sides[0][doom::Part::upper].offset.x, 7);
    EXPECT_EQ(map.sides[0][doom::Part::lower].texture, "-");
    EXPECT_EQ(map.sectors[0].light, 160);
    EXPECT_THAT(map.sectors[0].tags, testing::ElementsAre(4, 5));
    EXPECT_THAT(map.udmf_effects, testing::ElementsAre(doom::Effect::slopes));
}

TEST(DoomMap, AMissingLumpIsNamed) {
    EXPECT_THAT([] { read_first_map(WadBuilder().lump("MAP01").lump("THINGS").wad()); },
                fails_with("has no LINEDEFS lump"));
}

RC_GTEST_PROP(DoomNodes, BuiltOnesFindEveryPointsSector, ()) {
    doom::Map map;
    add_square(map, {0, 0}, 1000);
    std::vector<Vec2> pillars;
    for (int i = any_between(0, 16); i > 0; --i) {
        pillars.push_back(
            {i % 4 * 200.0 + any_between(10, 99), std::floor(i / 4.0) * 190 + any_between(10, 99)});
        add_square(map, pillars.back(), 50, 0);
    }
    const doom::NodeTree tree = doom::build_nodes(map, {});
    for (int i = 0; i < std::ssize(pillars); ++i) {
        RC_ASSERT(tree.sector_at(map, pillars[i] + Vec2{1, 49}).value() == i + 1);
        RC_ASSERT(tree.sector_at(map, pillars[i] + Vec2{-1, 25}).value() == 0);
    }
    RC_ASSERT(!tree.sector_at(map, {-1, double(any_between(-50, 1050))}));
}

TEST(DoomNodes, ATreeThatLoopsIsSetAside) {
    doom::Map map = doom_rooms(3);
    auto [segs, subsectors, nodes] = write_classic_nodes(map);
    nodes.end()[-2] = nodes.size() / 28 - 1; // The root becomes its own child.
    nodes.end()[-1] = 0;
    const doom::Wad wad = WadBuilder()
                              .lump("MAP01")
                              .lump("THINGS")
                              .lump("SEGS", segs)
                              .lump("SSECTORS", subsectors)
                              .lump("NODES", nodes)
                              .wad();
    std::optional<std::string> damage;
    const doom::NodeTree tree = doom::nodes_of(doom::find_maps(wad).at(0), map, &damage);
    EXPECT_THAT(damage.value_or(""), testing::HasSubstr("is in the tree twice"));
    EXPECT_EQ(tree.sector_at(map, {300, 64}), 2);
}

TEST(DoomNodes, AGridOfCrossingLinesIsRefused) {
    doom::Map map = doom_rooms(1);
    for (int i = 0; i < 2000; ++i) {
        const double at = i;
        map.vertices.insert(map.vertices.end(), {{at, -1}, {at, 2001}, {-1, at}, {2001, at}});
        const int first = static_cast<int>(map.vertices.size()) - 4;
        map.lines.insert(map.lines.end(),
                         {{first, first + 1, {0, 0}}, {first + 2, first + 3, {0, 0}}});
    }
    EXPECT_THAT([&] { doom::build_nodes(map, {}); }, fails_with("cross each other too often"));
}

} // namespace
} // namespace mw::test
