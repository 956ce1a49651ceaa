#pragma once

#include "script/states/weapon.hpp"

#include <set>

// Doom's weapon state machine: a weapon layer and a flash layer, run tic by tic.
namespace mw::script::states {

inline constexpr int tics_per_second = 35;
inline constexpr int longest_run = 10 * 60 * tics_per_second;
// Where both layers' sprites hang from, on a screen of 320 by 200.
inline constexpr int resting_x = 1;
inline constexpr int resting_y = 32;

// How things stand at the end of a tic.
struct TicState {
    bool trigger = false;
    int weapon = null_state;
    int flash = null_state;
    int x = resting_x;
    int y = resting_y;
    std::optional<int> ammo;  // None if it is endless.
    std::vector<int> entered; // The states that were entered during the tic, in order.
};

enum class RunEnd {
    ready,
    put_away, // Out of ammunition.
    gone,     // The weapon layer went to NULL or to an undefined state.
    stuck,
    hangs, // The last tic would never end.
};

struct WeaponRun {
    std::vector<TicState> tics; // Tic 0 is the first on which A_WeaponReady sees the trigger.
    std::vector<int> shots;     // The tic of each.
    RunEnd ending = RunEnd::stuck;
    int end_tic = 0;          // The flash may outlast it.
    std::set<int> unmodelled; // States whose action was taken to do nothing.
};

// Runs on after the last tic of `trigger` until the weapon is ready, or cannot become so.
WeaponRun run_weapon(const StateTable& table, const Weapon& weapon,
                     const std::vector<bool>& trigger, std::optional<int> ammo);

// What repeats while the trigger is held and ammunition lasts.
struct FireRate {
    int shots = 0;
    int tics = 1;

    double per_minute() const { return 60.0 * tics_per_second * shots / tics; }
};

FireRate fire_rate_of(const StateTable& table, const Weapon& weapon);

} // namespace mw::script::states
