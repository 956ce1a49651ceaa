#pragma once

#include "base/finding.hpp"

// The rules of sector over sector, which sos.cpp and sos_set.cpp share.
namespace mw::lint {

inline constexpr Rule sos_anchor_missing{
    "sos-anchor-missing", Severity::warning, "A sector-over-sector set lacks an anchor.",
    "A set needs one anchor in each level, at the same spot: SE 40 above and SE 41 below with the "
    "set's hitag, or in Shadow Warrior markers 121 and 120. Without one, the other level is drawn "
    "from an unrelated place, or not at all. Add the anchor, or correct a mistyped tag."};

inline constexpr Rule sos_anchor_repeated{
    "sos-anchor-repeated", Severity::warning, "A set has two anchors for one level.",
    "Duke3D uses the lowest-numbered, which can change whenever the map is saved. Shadow Warrior "
    "quits, which is an error. Delete one, or give a second set a tag of its own."};

inline constexpr Rule sos_anchors_level{
    "sos-anchors-level", Severity::warning, "EDuke32 cannot tell which anchor is the upper one.",
    "It takes the anchor that is nearer its own floor for the upper. When both are as near, both "
    "levels look up and neither down. Raise the lower level's anchor to its ceiling."};

inline constexpr Rule sos_opening_missing{
    "sos-opening-missing", Severity::warning, "A level of a set has no surface to see through.",
    "The stock game needs tile 13. cDuke3D and EDuke32 take tile 562 or a masked or translucent "
    "surface, and Shadow Warrior tile 341. Put that on the upper floor and the lower ceiling."};

inline constexpr Rule sos_openings_differ{
    "sos-openings-differ", Severity::warning, "An opening has no matching one in the other level.",
    "Once the anchors are laid on each other, the see-through floors must have the outline of the "
    "see-through ceilings. Where they do not, the view smears or shows a lid. Move the anchors to "
    "the same spot of their levels, or give the openings one shape."};

inline constexpr Rule sos_heights_differ{
    "sos-heights-differ", Severity::warning, "An upper floor does not meet the ceiling under it.",
    "The levels then run into each other, or leave a band that is not drawn. The stock game and "
    "Shadow Warrior need both levels built at their true heights, though in the stock game SE 42 "
    "and 43 fill a gap. cDuke3D and EDuke32 bring the "
    "anchors' floor and ceiling together; a cDuke3D anchor that faces 1024 or more stands for its "
    "own height instead."};

inline constexpr Rule sos_viewer_missing{
    "sos-viewer-missing", Severity::warning, "A sector at an opening has no viewer.",
    "The other level is drawn only while the player is in a sector with a viewer of the set: SE 42 "
    "or 44 above and SE 43 or 45 below, or in Shadow Warrior markers 111 and 110. From any other "
    "sector the opening smears. The opening and its neighbours are checked, and for the stock game "
    "every sector with a clear view of it."};

inline constexpr Rule sos_viewer_inactive{
    "sos-viewer-inactive", Severity::warning, "None of a sector's viewers starts a view.",
    "A Duke3D viewer must face 512 exactly, and a Shadow Warrior one must not face 1536. In the "
    "stock game SE 42 never starts a view, so an SE 44 must stand beside it."};

inline constexpr Rule sos_viewer_over_void{
    "sos-viewer-over-void", Severity::warning,
    "A viewer's sector has nothing of the other level over or under it.",
    "The second view starts from the same spot of the other level, and from void it draws nothing. "
    "The stock game starts in the far anchor's sector instead, and misses only the openings "
    "between that and the eye; but an unrelated room at that spot hides them all. Pad the other "
    "level with shut sectors at the height of the opening."};

inline constexpr Rule sos_pushing_mixed{
    "sos-pushing-mixed", Severity::warning,
    "The second view starts in a pushed sector and comes to one that is not pushed.",
    "SE 42 and 43 push their sector's floor or ceiling past the eye, and SE 44 and 45 do not. The "
    "step between the two kinds is drawn as a wall, which fills the opening. Push every sector "
    "between the eye and the opening, or none."};

inline constexpr Rule sos_pushed_twice{
    "sos-pushed-twice", Severity::warning, "A sector has two SE 42, or two SE 43, of one set.",
    "The stock game moves its floor or ceiling twice and puts it back once. After the first look "
    "through the opening it stays far away, and smears. Delete one."};

inline constexpr Rule sos_glass_starts_no_view{
    "sos-glass-starts-no-view", Severity::warning,
    "A masked or translucent surface of a set does not start the second view.",
    "The stock game draws the other level only while tile 13 is on the screen, so at other times "
    "the surface smears. A masked one gets a note, as it does so only where its tile has holes. "
    "Give it tile 13 and lay a sprite over it, or put tile 13 where it is always in view."};

inline constexpr Rule sos_levels_unlinked{
    "sos-levels-unlinked", Severity::warning, "There is no way between the levels of a set.",
    "In Duke3D an opening is only seen through: the player stands on it. Add a pair of SE 7, a "
    "warp lift or stairs, or waive this if the other level is only scenery."};

inline constexpr Rule see_through_slope{
    "see-through-slope", Severity::warning, "A slope is masked or translucent.",
    "Only EDuke32 can draw that; other ports draw the slope solid. Use the opening tile on it, or "
    "make it flat."};

inline constexpr Rule see_through_without_set{
    "see-through-without-set", Severity::warning,
    "A floor or ceiling is see-through, but belongs to no set.",
    "Nothing is drawn behind it, so it smears. A masked surface gets a note, as it does so only "
    "where its tile has holes. Make it solid, or build a set or a TROR bunch around it."};

} // namespace mw::lint
