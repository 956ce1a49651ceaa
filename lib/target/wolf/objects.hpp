#pragma once

#include "target/wolf/engine.hpp"

#include <optional>

namespace mw {

enum class WolfKey : std::uint8_t { none, gold, silver, third, fourth };

inline constexpr int no_sprite = -1;

// What a code of the object plane stands for.
struct WolfObject {
    enum class Kind : std::uint8_t {
        nothing,
        start,
        pushwall,
        victory,
        teleporter,
        item,
        corpse,
        enemy
    };

    Kind kind = Kind::nothing;
    std::string_view name;
    int sprite = no_sprite;      // Counted from the first sprite page, as in version 1.4.
    std::optional<int> facing;   // Degrees anticlockwise from east. An enemy with one has 8 views.
    int skill = 0;               // The lowest that it appears on: easy, medium or hard.
    WolfKey key = WolfKey::none; // What it is, or drops.
    bool patrols = false;
    bool blocks = false;
    bool is_treasure = false;
    bool ends_level = false;
    bool is_unfinished = false; // The engine has the code, and nothing to spawn for it.

    bool is_actor() const { return kind == Kind::corpse || kind == Kind::enemy; }
    bool is_drawn() const { return sprite != no_sprite && !is_unfinished; }
};

inline constexpr std::string_view wolf_skills[] = {"easy", "medium", "hard"};

WolfObject wolf_object(const WolfEngine& engine, int code);

} // namespace mw
