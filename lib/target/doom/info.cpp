#include "target/doom/info.hpp"

#include "base/text.hpp"
#include "target/doom/stock_tables.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr int frame_letters = 30; // After Z come [, \, ] and, in dsda-doom, ^.

Info make_stock_info(bool of_ports) {
    Info info;
    add_stock_names(info, of_ports);
    add_stock_frames(info, of_ports);
    add_stock_things(info, of_ports);
    return info;
}

ThingKind kind_of(const ThingInfo& thing, const Info& info) {
    ThingKind kind{.type = thing.type,
                   .radius = thing.radius / fixed_unit,
                   .height = thing.height / fixed_unit,
                   .flags = thing.flags,
                   .health = thing.health,
                   .speed = thing.has(ThingFlag::missile) ? thing.speed / fixed_unit : thing.speed};
    const auto first = info.frames.find(thing.frames[ThingInfo::spawn]);
    if (first == info.frames.end())
        return kind;
    const FrameInfo& frame = first->second;
    kind.is_bright = (frame.subnumber & full_bright) != 0;
    if (const std::string picture = info.picture_of(frame);
        !thing.has(ThingFlag::no_sector) && picture != "TNT1A")
        kind.frame = picture;
    if (thing.has(ThingFlag::special))
        kind.pickup = pickup_of(frame.sprite);
    return kind;
}

} // namespace

std::span<const int> FrameInfo::parameters() const {
    if (action == nullptr)
        return {};
    return {action->takes_args() ? args.data() : misc.data(), action->parameters.size()};
}

std::string Info::picture_of(const FrameInfo& frame) const {
    const auto name = sprites.find(frame.sprite);
    if (name == sprites.end() || frame.letter() >= frame_letters)
        return {};
    return name->second + static_cast<char>('A' + frame.letter());
}

const Info& stock_info(bool of_ports) {
    if (of_ports) {
        static const Info ports = make_stock_info(true);
        return ports;
    }
    static const Info vanilla = make_stock_info(false);
    return vanilla;
}

std::string_view pickup_of(int sprite) {
    static const std::vector<std::string_view> pickups = split_words(
        "ARM1 ARM2 BON1 BON2 SOUL MEGA BKEY YKEY RKEY BSKU YSKU RSKU STIM MEDI PINV PSTR PINS SUIT "
        "PMAP PVIS CLIP AMMO ROCK BROK CELL CELP SHEL SBOX BPAK BFUG MGUN CSAW LAUN PLAS SHOT "
        "SGN2");
    const std::span<const std::string_view> names = stock_sprites();
    const bool gives =
        sprite >= 0 && sprite < std::ssize(names) && std::ranges::count(pickups, names[sprite]) > 0;
    return gives ? names[sprite] : "";
}

bool comes_with_ports(std::string_view picture) {
    constexpr std::string_view last_frames[] = {"TNT1A", "DOGSN", "PLS1G", "PLS2E"};
    return std::ranges::any_of(last_frames, [picture](std::string_view last) {
        return picture.starts_with(last.substr(0, 4)) && picture <= last;
    });
}

bool is_sound_in_wads(int sound) {
    constexpr int chaingun = 86;
    constexpr int last_of_ports = 114;
    return sound != chaingun && (sound < stock::sound_count || sound > last_of_ports);
}

ThingKinds thing_kinds(const Info& info, const PatchDialect& dialect) {
    const Info& stock = stock_info(dialect.reads_bex);
    std::map<int, ThingKind> by_type;
    for (const auto& [number, thing] : info.things) {
        if (thing.type == 0 || thing.type == -1 ||
            (by_type.contains(thing.type) && !dialect.last_of_a_type_wins))
            continue;
        ThingKind& kind = by_type[thing.type] = kind_of(thing, info);
        const auto original = stock.things.find(number);
        kind.number = number;
        kind.is_patched = original == stock.things.end() || original->second != thing ||
                          kind_of(thing, stock).pickup != kind.pickup;
    }
    // The game takes the starts before it looks in its table.
    for (const int start : {1, 2, 3, 4, thing::deathmatch_start})
        by_type[start] = {.type = start};
    std::vector<ThingKind> kinds;
    kinds.reserve(by_type.size());
    for (auto& [type, kind] : by_type)
        kinds.push_back(std::move(kind));
    return ThingKinds(std::move(kinds));
}

} // namespace mw::doom
