#include "doom/animations.hpp"

#include "base/byte_writer.hpp"
#include "base/text.hpp"
#include "doom/texture_list.hpp"

namespace mw::doom {
namespace {

constexpr std::size_t table_name_width = 9;
constexpr std::size_t animated_record_size = 23;
constexpr std::size_t switch_record_size = 20;
constexpr std::uint8_t end_of_animated = 255;
constexpr std::uint8_t wall_bit = 1;
constexpr std::uint8_t decals_bit = 2;

void check_table_size(const ByteReader& in, std::size_t records) {
    if (records >= max_table_size)
        in.fail("it has more than the limit of {} records", max_table_size);
}

LumpName read_table_name(ByteReader& in) {
    return text_of(in.take(table_name_width));
}

} // namespace

std::vector<Animation> read_animated(ByteReader in) {
    std::vector<Animation> animations;
    while (!in.at_end()) {
        const std::uint8_t type = in.u8();
        if (type == end_of_animated)
            break;
        check_table_size(in, animations.size());
        const LumpName last = read_table_name(in);
        const LumpName first = read_table_name(in);
        animations.push_back({(type & wall_bit) != 0 ? Surface::wall : Surface::flat, first, last,
                              in.i32(), (type & decals_bit) != 0});
    }
    return animations;
}

Bytes write_animated(std::span<const Animation> animations) {
    ByteWriter out;
    for (const Animation& animation : animations) {
        out.u8((animation.surface == Surface::wall ? wall_bit : 0) |
               (animation.allows_decals ? decals_bit : 0));
        out.name(animation.last.text(), table_name_width);
        out.name(animation.first.text(), table_name_width);
        out.i32(animation.tics);
    }
    out.u8(end_of_animated);
    out.append(Bytes(animated_record_size - 1));
    return out.finish();
}

std::vector<Switch> read_switches(ByteReader in) {
    std::vector<Switch> switches;
    while (in.remaining() >= switch_record_size) {
        const Switch pair{read_table_name(in), read_table_name(in), in.i16()};
        if (pair.tier == 0)
            break;
        check_table_size(in, switches.size());
        switches.push_back(pair);
    }
    return switches;
}

Bytes write_switches(std::span<const Switch> switches) {
    ByteWriter out;
    for (const Switch& pair : switches) {
        out.name(pair.off.text(), table_name_width);
        out.name(pair.on.text(), table_name_width);
        out.i16(pair.tier);
    }
    out.append(Bytes(switch_record_size));
    return out.finish();
}

const std::vector<Animation>& stock_animations() {
    using enum Surface;
    static const std::vector<Animation> animations{
        {flat, "NUKAGE1", "NUKAGE3"},   {flat, "FWATER1", "FWATER4"},
        {flat, "SWATER1", "SWATER4"},   {flat, "LAVA1", "LAVA4"},
        {flat, "BLOOD1", "BLOOD3"},     {flat, "RROCK05", "RROCK08"},
        {flat, "SLIME01", "SLIME04"},   {flat, "SLIME05", "SLIME08"},
        {flat, "SLIME09", "SLIME12"},   {wall, "BLODGR1", "BLODGR4"},
        {wall, "SLADRIP1", "SLADRIP3"}, {wall, "BLODRIP1", "BLODRIP4"},
        {wall, "FIREWALA", "FIREWALL"}, {wall, "GSTFONT1", "GSTFONT3"},
        {wall, "FIRELAV3", "FIRELAVA"}, {wall, "FIREMAG1", "FIREMAG3"},
        {wall, "FIREBLU1", "FIREBLU2"}, {wall, "ROCKRED1", "ROCKRED3"},
        {wall, "BFALL1", "BFALL4"},     {wall, "SFALL1", "SFALL4"},
        {wall, "WFALL1", "WFALL4"},     {wall, "DBRAIN1", "DBRAIN4"},
    };
    return animations;
}

const std::vector<Switch>& stock_switches() {
    static const std::vector<Switch> switches = [] {
        constexpr std::string_view suffixes_by_tier[] = {
            "BRCOM BRN1 BRN2 BRNGN BROWN COMM COMP DIRT EXIT GRAY GRAY1 METAL PIPE SLAD STARG "
            "STON1 STON2 STONE STRTN",
            "BLUE CMT GARG GSTON HOT LION SATYR SKIN VINE WOOD",
            "PANEL ROCK MET2 WDMET BRIK MOD1 ZIM STON6 TEK MARB SKULL",
        };
        std::vector<Switch> pairs;
        for (int tier = 1; tier <= std::ssize(suffixes_by_tier); ++tier)
            for (const std::string_view suffix : split_words(suffixes_by_tier[tier - 1]))
                pairs.push_back({LumpName(fmt::format("SW1{}", suffix)),
                                 LumpName(fmt::format("SW2{}", suffix)), tier});
        return pairs;
    }();
    return switches;
}

} // namespace mw::doom
