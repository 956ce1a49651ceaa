#pragma once

#include "doom/lumps.hpp"

#include <map>

// A sprite lump's name is the sprite's four letters, a frame letter and a rotation digit. A second
// letter and digit use the same picture flipped.
namespace mw::doom {

inline constexpr std::size_t sprite_name_length = 4;

// One use of a lump, as its name spells it. The numbers may be out of any engine's range.
struct SpriteUse {
    const Lump* lump;
    int frame;    // 0 for A.
    int rotation; // 0 serves every side; 9 to 16 are spelled 9 and A to G. -1 for anything else.
    bool is_flipped;
};

// The lumps between the sprite markers of a load order, by sprite.
class SpriteTable {
public:
    explicit SpriteTable(std::span<const Wad> wads);

    // In load order.
    std::span<const SpriteUse> uses(LumpName sprite) const;
    const std::map<LumpName, std::vector<SpriteUse>>& all() const { return uses_; }

    bool has_sprite(LumpName sprite) const { return uses_.contains(sprite); }
    // For a frame such as TROOA.
    bool has_frame(LumpName frame) const { return frames_.contains(frame); }

private:
    std::map<LumpName, std::vector<SpriteUse>> uses_;
    NameSet frames_;
};

} // namespace mw::doom
