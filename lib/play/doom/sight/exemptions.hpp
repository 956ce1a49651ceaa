#pragma once

#include "play/doom/sight/middle_textures.hpp"
#include "play/doom/sight/rims.hpp"
#include "play/doom/sight/sightlines.hpp"

namespace mw::doom {

// Of a screen of 320x200. A smaller smear is a sparkle.
inline constexpr int least_smear_pixels = 16;

// Why a wall with no texture may be so on purpose.
enum class Exemption {
    out_of_sight,
    faint,

    covered,
    marked,
    flat_trick,
    fake_planes,
    moves_too,
    scripted
};

// Tells the walls that a player meets as faults from the rest.
class Exemptions {
public:
    // `bare` are all of the map's. Without `play`, every mover may be set off.
    Exemptions(const LinkedMap& linked, std::span<const Exposure> bare, const Play* play,
               Sightlines& sightlines);

    std::optional<Exemption> of(const Exposure& at);
    // Of a wall that is not exempt: whether it can smear, and not just let a flat bleed over it.
    bool smears(const Exposure& at);
    // The views in which it does the one or the other.
    Vantage vantage_of(const Exposure& at);
    // Whether it is exempt even though a view of it smears, since the game never shows that view.
    bool outweigh_a_view(const Exposure& at);

private:
    std::optional<Exemption> trick_at(const Exposure& at) const;
    std::pair<Face, Plane> rim_of(const Exposure& at) const;
    Cover cover_of(const Exposure& at);
    bool is_meant_to_flood(const Exposure& at) const;
    bool is_flat_trick(const Exposure& at) const;
    bool is_scripted(int sector) const;
    bool is_faked(int sector) const;

    const LinkedMap& linked_;
    const Map& map_;
    const Play* play_;
    Sightlines& sightlines_;
    MiddleTextures middles_{linked_};
    bool can_scripts_move_;
    std::set<std::pair<int, Plane>> moving_;
    std::set<int> faked_tags_;
    std::array<Rims, 2> rims_; // By plane.
    std::map<std::pair<Face, Plane>, int>
        flooded_faces_; // Those that a flat is meant to spread over.
};

} // namespace mw::doom
