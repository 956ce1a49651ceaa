#pragma once

#include "game/doom/mod.hpp"
#include "image/image.hpp"
#include "packs/pack.hpp"

namespace mw::doom {

struct ListedTexture {
    Surface surface;
    const Texture* texture;
    bool is_stock = false; // The base has the name too.
    std::string role;      // "frame 2 of 4", "switches to SW2X", or nothing.
};

// The textures and flats that a mod adds to its base or changes. With no base, that is all of them.
class PackListing {
public:
    explicit PackListing(const Mod& mod);

    const std::vector<ListedTexture>& entries() const { return entries_; }
    // "12 textures and 3 flats".
    std::string tally() const;
    // Each above its name.
    IndexedImage sheet(const Palette& palette, int jobs) const;

private:
    Packs all_;
    std::vector<ListedTexture> entries_;
};

} // namespace mw::doom
