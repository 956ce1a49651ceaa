#pragma once

#include "script/dehacked/patched.hpp"

// The frames that a thing or a weapon can get into.
namespace mw::script::dehacked {

// All the walks of one check together take no more steps.
inline constexpr std::size_t max_walk_steps = 5'000'000;

// A frame or thing that is led to, and the latest edit on the way there; none in the stock game.
struct Lead {
    int number;
    std::optional<Place> cause;
};

struct Visit : Lead {
    const doom::FrameInfo* frame; // Null if no heading and no stock table has it.
    bool acts;                    // A thing's first frame does not, as it spawns.
    bool is_shown;
};

struct Walk {
    std::vector<Visit> visits; // The nearest first.
    bool is_drawn = true;
    std::vector<Lead> spawns; // Things that it makes or drops.
};

Walk walk_thing(const Patched& patched, Lead thing);
Walk walk_weapon(const Patched& patched, int weapon);

// Null if it has none, or one that the target takes to do nothing.
const doom::CodePointer* running_action(const Patched& patched, const doom::FrameInfo& frame);

// The frame that its action always leads to, if it does.
std::optional<int> certain_jump(const Patched& patched, const doom::FrameInfo& frame);

} // namespace mw::script::dehacked
