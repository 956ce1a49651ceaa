#pragma once

#include "target/target.hpp"

#include <optional>

// Sector over sector: two levels are built apart and tied into a set by marker sprites. The game
// draws the far level first, from a shifted camera, and then the near one around its openings.
namespace mw {

enum class SosLevelName { upper, lower };

// A kind of marker that lets the player in its sector see the other level.
struct SosViewerKind {
    int type;
    SosLevelName level; // Where it stands.
    bool starts_view;
    // While its level is the far one, the floor (upper) or ceiling (lower) of its sector is moved
    // past the eye and not drawn.
    bool pushed_away;
};

enum class SosHeights {
    as_built,         // The camera's z is not shifted.
    surfaces,         // The upper anchor's floor meets the lower anchor's ceiling.
    surfaces_or_own_z // The same, but an anchor facing 1024 or more stands for its own z.
};

struct SosDialect {
    std::string_view title;
    Port port; // One that speaks it.

    int marker_tile;
    bool type_in_hitag; // Otherwise the lotag is the marker's type and the hitag names the set.
    int upper_anchor;
    int lower_anchor;
    // Either type serves for either level, and the anchor nearer its own floor is the upper.
    bool anchors_by_height;
    bool second_anchor_quits; // Otherwise the lowest-numbered wins.
    // For a missing near anchor the viewer serves, and for a missing far one sprite 0.
    bool stands_in_for_anchors;
    SosHeights heights;
    // The levels meet as `heights` says only if the far anchor is at its floor or ceiling, since
    // the eye keeps its distance from that anchor's own z.
    bool far_anchor_sets_height;

    // With none, the view starts whenever an anchor is among the visible sprites.
    std::span<const SosViewerKind> viewers;
    std::optional<int> required_angle; // Of a viewer that is to start a view.
    std::optional<int> disabling_angle;
    bool aligned_viewers_are_props; // They start no view, though they still push.
    // A view starts only if the opening tile has been drawn since the last one.
    bool waits_for_opening_tile;
    bool draws_from_void; // Starting in the far anchor's sector.
    bool turns_actors_to_near_eye;

    int opening_tile;                      // Never drawn.
    std::optional<int> other_opening_tile; // Serves too, being empty in the game's art.
    bool see_through_flats_open;           // A masked or translucent surface is an opening too.
    bool see_through_slopes;               // Slopes can be masked or translucent.

    bool redraws_pushed;     // Pushed sectors are drawn twice: moved, then back in place.
    bool second_push_sticks; // A surface that two viewers push is never put back.
    // Every sector is pushed away and made sky, but for those that hold a marker of this type.
    std::optional<int> pushes_all_but;
    bool carries_player; // The player falls or jumps through an opening unaided.
    // A set must keep to the usual way of building one: open from both levels, which meet and are
    // padded. Otherwise it is judged by what its views would show.
    bool is_strict;

    bool is_opening_tile(int tile) const {
        return tile == opening_tile || tile == other_opening_tile;
    }
};

// How far a pushed surface moves at a time, until it has passed the eye.
inline constexpr int sos_push_step = 32768;

extern const SosDialect cduke_sos;
extern const SosDialect stock_duke_sos;
extern const SosDialect eduke32_sos;
extern const SosDialect shadow_warrior_sos;

std::span<const SosDialect* const> all_sos_dialects();
// Null if the target has no sector over sector that is known here.
const SosDialect* sos_dialect(const Target& target);

} // namespace mw
