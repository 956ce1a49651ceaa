#include "play/doom/bodies.hpp"

#include "target/doom/specials.hpp"

#include <unordered_map>

namespace mw::doom {
namespace {

std::unordered_map<int, Body> stock_bodies() {
    std::unordered_map<int, Body> bodies{
        {7, {Body::walker, 128, 100, 12, "spider mastermind"}},
        {9, {Body::walker, 20, 56, 8, "shotgun guy"}},
        {16, {Body::walker, 40, 110, 16, "cyberdemon"}},
        {58, {Body::walker, 30, 56, 10, "spectre"}},
        {64, {Body::walker, 20, 56, 15, "arch-vile"}},
        {65, {Body::walker, 20, 56, 8, "chaingunner"}},
        {66, {Body::walker, 20, 56, 10, "revenant"}},
        {67, {Body::walker, 48, 64, 8, "mancubus"}},
        {68, {Body::walker, 64, 64, 12, "arachnotron"}},
        {69, {Body::walker, 24, 64, 8, "hell knight"}},
        {71, {Body::flier, 31, 56, 8, "pain elemental"}},
        {84, {Body::walker, 20, 56, 8, "Wolfenstein SS"}},
        {3001, {Body::walker, 20, 56, 8, "imp"}},
        {3002, {Body::walker, 30, 56, 10, "demon"}},
        {3003, {Body::walker, 24, 64, 8, "baron"}},
        {3004, {Body::walker, 20, 56, 8, "zombieman"}},
        {3005, {Body::flier, 31, 56, 8, "cacodemon"}},
        {3006, {Body::flier, 16, 56, 8, "lost soul"}},
        {72, {Body::target, 16, 72, 0, "Keen"}},
        {88, {Body::target, 16, 16, 0, "boss brain"}},
        {2035, {Body::target, 10, 42, 0, "barrel"}},
        {54, {Body::obstacle, 32, 16, 0, "decoration"}},
    };
    for (const int type :
         {25, 26, 27, 28, 29, 30, 31, 32, 33, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47,
          48, 49, 50, 51, 52, 53, 55, 56, 57, 70, 73, 74, 75, 76, 77, 78, 85, 86, 2028})
        bodies[type] = {Body::obstacle, 16, 16, 0, "decoration"};
    for (const int type :
         {8,    17,   82,   83,   2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008, 2010, 2011, 2012,
          2013, 2014, 2015, 2018, 2019, 2022, 2023, 2024, 2025, 2026, 2045, 2046, 2047, 2048, 2049})
        bodies[type] = {.kind = Body::item, .name = "item"};
    for (const KeyThing& key : key_things)
        bodies[key.type] = {.kind = Body::item, .name = key.name};
    return bodies;
}

} // namespace

Body stock_body(int type) {
    static const auto bodies = stock_bodies();
    const auto found = bodies.find(type);
    return found == bodies.end() ? Body() : found->second;
}

} // namespace mw::doom
