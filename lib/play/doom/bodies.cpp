#include "play/doom/bodies.hpp"

#include "target/doom/specials.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

constexpr std::pair<int, std::string_view> stock_names[] = {
    {7, "spider mastermind"}, {9, "shotgun guy"},  {16, "cyberdemon"},     {58, "spectre"},
    {64, "arch-vile"},        {65, "chaingunner"}, {66, "revenant"},       {67, "mancubus"},
    {68, "arachnotron"},      {69, "hell knight"}, {71, "pain elemental"}, {72, "Keen"},
    {84, "Wolfenstein SS"},   {88, "boss brain"},  {2035, "barrel"},       {3001, "imp"},
    {3002, "demon"},          {3003, "baron"},     {3004, "zombieman"},    {3005, "cacodemon"},
    {3006, "lost soul"}};

Body::Kind body_kind(const ThingKind& kind) {
    if (kind.has(ThingFlag::no_blockmap | ThingFlag::no_clip))
        return Body::other;
    if (kind.has(ThingFlag::special))
        return Body::item;
    if (!kind.has(ThingFlag::shootable))
        return kind.has(ThingFlag::solid) ? Body::obstacle : Body::other;
    // The lost soul is the one stock monster that is no kill.
    if (kind.speed <= 0 || (kind.is_patched && !kind.has(ThingFlag::count_kill)))
        return Body::target;
    return kind.has(ThingFlag::floats | ThingFlag::drop_off) ? Body::flier : Body::walker;
}

std::string_view body_name(int type, Body::Kind kind) {
    constexpr std::string_view by_kind[] = {"thing", "decoration", "thing",
                                            "item",  "monster",    "monster"};
    for (const KeyThing& key : key_things)
        if (key.type == type)
            return key.name;
    for (const auto& [named, name] : stock_names)
        if (named == type && (kind == Body::target || kind == Body::walker || kind == Body::flier))
            return name;
    return by_kind[kind];
}

} // namespace

Body body_of(const ThingKinds& things, int type) {
    // A patch may give any number.
    constexpr int largest = 1024;
    if (type >= thing::player_start && type <= thing::last_player_start)
        return {Body::other, player::radius, player::height};
    const ThingKind* found = things.find(type);
    if (found == nullptr)
        return {};
    const Body::Kind kind = body_kind(*found);
    return {kind, std::clamp(found->radius, 0, largest), std::clamp(found->height, 0, largest),
            std::clamp(found->speed, 0, largest), body_name(type, kind)};
}

} // namespace mw::doom
