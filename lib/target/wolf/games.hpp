#pragma once

#include "target/wolf/engine.hpp"

#include <optional>

namespace mw {

enum class BossDeath { does_nothing, drops_gold_key, wins };

struct WolfBoss {
    int code;
    std::string_view name;
    int sprite;
    BossDeath death;
};

// Each game of this family is an executable of its own, so one record is both game and port.
struct WolfGame {
    Target target;
    WolfLimits limits;
    std::span<const int> obstacles;  // The static objects that block the way.
    std::optional<int> winning_item; // Picking it up ends the level.
    int extra_sprites;               // Of static objects. They push the enemies' along.
    std::span<const WolfBoss> bosses;
    std::span<const std::uint8_t> ceiling_colours; // By map slot.
};

std::span<const WolfGame* const> wolf_games();
// Throws unless `target` is of the Wolfenstein family.
const WolfGame& wolf_game(const Target& target);

} // namespace mw
