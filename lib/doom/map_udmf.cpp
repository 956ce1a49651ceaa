#include "doom/map_udmf.hpp"

#include "base/name.hpp"
#include "base/text.hpp"
#include "doom/udmf.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

double real_field(const UdmfBlock& block, std::string_view key, double fallback = 0) {
    constexpr double limit = 1 << 24;
    return std::clamp(block.number(key, fallback), -limit, limit);
}

int whole_field(const UdmfBlock& block, std::string_view key, int fallback = 0) {
    return static_cast<int>(real_field(block, key, fallback));
}

Vec2 point_field(const UdmfBlock& block, std::string_view x, std::string_view y) {
    return {real_field(block, x), real_field(block, y)};
}

LumpName name_field(const UdmfBlock& block, std::string_view key) {
    const std::string_view name = block.text(key, "-");
    return name.empty() ? "-" : LumpName::in_full(name);
}

Linedef udmf_linedef(const UdmfBlock& block) {
    constexpr std::pair<std::string_view, Linedef::Flag> flags[] = {
        {"twosided", Linedef::two_sided},
        {"dontpegtop", Linedef::upper_unpegged},
        {"dontpegbottom", Linedef::lower_unpegged}};
    constexpr std::string_view args[] = {"arg0", "arg1", "arg2", "arg3", "arg4"};
    Linedef line{.start = whole_field(block, "v1", -1),
                 .end = whole_field(block, "v2", -1),
                 .sides = {whole_field(block, "sidefront", no_side),
                           whole_field(block, "sideback", no_side)},
                 .special = {whole_field(block, "special")},
                 .lock = whole_field(block, "locknumber")};
    for (const auto& [key, flag] : flags)
        line.flags |= block.flag(key) ? flag : 0;
    std::ranges::transform(args, line.special.args.begin(),
                           [&](std::string_view key) { return whole_field(block, key); });
    return line;
}

Sidedef udmf_sidedef(const UdmfBlock& block) {
    const Vec2 offset = point_field(block, "offsetx", "offsety");
    const auto panel = [&](std::string_view name, std::string_view x, std::string_view y) {
        return SideTexture{name_field(block, name), offset + point_field(block, x, y)};
    };
    return {{panel("texturetop", "offsetx_top", "offsety_top"),
             panel("texturemiddle", "offsetx_mid", "offsety_mid"),
             panel("texturebottom", "offsetx_bottom", "offsety_bottom")},
            whole_field(block, "sector", -1)};
}

Sector udmf_sector(const UdmfBlock& block) {
    constexpr int usual_light = 160;
    Sector sector{{whole_field(block, "heightfloor"), whole_field(block, "heightceiling")},
                  name_field(block, "texturefloor"),
                  name_field(block, "textureceiling"),
                  whole_field(block, "lightlevel", usual_light),
                  whole_field(block, "special"),
                  {whole_field(block, "id")}};
    for (const std::string_view word : split_words(block.text("moreids")))
        sector.tags.push_back(parse_number<int>(word).value_or(0));
    std::erase(sector.tags, 0);
    return sector;
}

Thing udmf_thing(const UdmfBlock& block) {
    return {point_field(block, "x", "y"),
            whole_field(block, "height"),
            whole_field(block, "angle"),
            whole_field(block, "type"),
            whole_field(block, "id"),
            (block.flag("skill2") ? Thing::easy : 0) | (block.flag("skill3") ? Thing::medium : 0) |
                (block.flag("skill4") ? Thing::hard : 0),
            block.flag("single")};
}

bool keeps_doom_specials(std::string_view name_space) {
    constexpr std::string_view spaces[] = {"doom", "heretic", "strife", "zdoomtranslated"};
    return std::ranges::any_of(
        spaces, [&](std::string_view space) { return equal_ignoring_case(space, name_space); });
}

// `known` has a space at each end of each key.
FurtherKeys::Keys keys_other_than(std::string_view known, const UdmfBlock& block) {
    FurtherKeys::Keys keys;
    for (const auto& [key, value] : block.fields) {
        std::string name = to_lower(key.text);
        if (known.find(' ' + name + ' ') != known.npos || name == "comment" || value.is("false"))
            continue;
        const std::optional<double> number = parse_number<double>(value.text);
        keys[std::move(name)] = number ? fmt::format("{}", *number) : std::string(value.text);
    }
    return keys;
}

} // namespace

FurtherKeys read_further_keys(const Blob& textmap) {
    FurtherKeys keys;
    const std::tuple<std::string_view, std::vector<FurtherKeys::Keys>*, std::string_view> kinds[] =
        {{"linedef", &keys.lines,
          " v1 v2 sidefront sideback special locknumber twosided dontpegtop dontpegbottom arg0 "
          "arg1 arg2 arg3 arg4 "},
         {"sidedef", &keys.sides,
          " sector texturetop texturemiddle texturebottom offsetx offsety offsetx_top offsety_top "
          "offsetx_mid offsety_mid offsetx_bottom offsety_bottom "},
         {"sector", &keys.sectors,
          " heightfloor heightceiling texturefloor textureceiling lightlevel special id moreids "},
         {"thing", &keys.things, " x y height angle type id skill2 skill3 skill4 single "}};
    scan_udmf(textmap, [&](const UdmfBlock& block) {
        for (const auto& [kind, list, known] : kinds)
            if (block.kind.is(kind))
                list->push_back(keys_other_than(known, block));
    });
    return keys;
}

Map read_udmf_map(const Blob& textmap) {
    Map map{.format = MapFormat::udmf, .special_set = SpecialSet::hexen};
    std::vector<int> line_ids;
    std::unordered_set<std::string_view> keys;
    const std::string_view name_space = scan_udmf(textmap, [&](const UdmfBlock& block) {
        for (const UdmfField& field : block.fields)
            keys.insert(field.key.text);
        if (block.kind.is("vertex")) {
            map.vertices.push_back(point_field(block, "x", "y"));
        } else if (block.kind.is("linedef")) {
            map.lines.push_back(udmf_linedef(block));
            line_ids.push_back(whole_field(block, "id"));
        } else if (block.kind.is("sidedef")) {
            map.sides.push_back(udmf_sidedef(block));
        } else if (block.kind.is("sector")) {
            map.sectors.push_back(udmf_sector(block));
        } else if (block.kind.is("thing")) {
            map.things.push_back(udmf_thing(block));
        }
    });

    for (const std::string_view key : keys)
        map.udmf_effects.insert(effect_of_udmf_key(to_lower(key)));
    map.udmf_effects.erase(Effect::none);
    if (keeps_doom_specials(name_space)) {
        map.special_set = SpecialSet::doom;
        for (std::size_t i = 0; i < line_ids.size(); ++i)
            if (line_ids[i] > 0)
                map.lines[i].special.args[0] = line_ids[i];
    }
    return map;
}

} // namespace mw::doom
