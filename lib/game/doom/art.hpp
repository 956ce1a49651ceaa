#pragma once

#include "game/doom/mod.hpp"
#include "game/stand_in_art.hpp"

#include <map>

namespace mw::doom {

inline constexpr int light_maps = 32;

struct SpriteView {
    const Picture* picture = nullptr;
    bool is_flipped = false;
};

// One frame of a sprite from eight sides, starting with its front and going round anticlockwise.
using SpriteViews = std::array<SpriteView, 8>;

// All that a mod's maps are drawn with. If the game's own data is absent, stand-ins that show their
// names take its place. Any number of threads may use it.
class Art {
public:
    Art(std::shared_ptr<const Mod> mod, const std::optional<Palette>& palette);

    const Mod& mod() const { return *mod_; }
    const Palette& palette() const { return palette_; }
    bool has_palette() const { return has_palette_; }
    bool has_game_data() const { return has_game_data_; }
    // From 0, the brightest, to light_maps - 1.
    const Remap& light_map(int darkness) const { return light_maps_[darkness]; }
    const Remap* translucency() const;

    // Null where the engine would draw nothing.
    const Picture* picture(Surface surface, LumpName name, TileUse use, int tic) const;
    // The columns that the port draws when it takes a picture() of that name for a solid wall.
    const Picture& as_solid(LumpName name, const Picture& picture) const;
    // For a frame such as TROOA. A view that the data lacks has no picture.
    const SpriteViews& sprite(LumpName frame) const;

    // Those drawn so far for want of the game's data.
    NameSet stand_in_names() const;

private:
    const Picture* unpacked(const Lump& lump) const;
    const Picture& stand_in(LumpName name, TileUse use) const;

    std::shared_ptr<const Mod> mod_;
    bool has_palette_;
    bool has_game_data_;
    Palette palette_;
    std::vector<Remap> light_maps_;

    mutable std::recursive_mutex mutex_;
    mutable std::vector<Remap> translucency_;
    mutable NameMap<Picture> solids_;
    mutable NameMap<SpriteViews> sprites_;
    mutable std::map<const Lump*, Picture> sprite_pictures_;
    mutable std::map<std::pair<LumpName, TileUse>, Picture> stand_ins_;
    mutable std::optional<ColourMatcher> matcher_;
};

} // namespace mw::doom
