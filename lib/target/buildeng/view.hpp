#pragma once

#include "target/target.hpp"

#include <array>
#include <cstdint>
#include <optional>

// How each Build target turns a map into a picture.
namespace mw {

// Where the two lines of software renderer part ways.
struct BuildRenderer {
    bool pitch_follows_range; // horiz shears a wide frame further.
    bool masks_slopes;
    bool slopes_sprites;
    bool turns_walls;
    bool upscales_tiles;          // With the pictures of a DEF file's `texture`.
    bool scrambles_floor_sprites; // Whose height is not a power of two.
    bool transforms_voxels;       // Flips, x offset and alignment apply to them.
    bool voxel_top_from_size;     // Pivot plus half the height, rather than twice the pivot.
    int voxel_mip_depth;          // Times the repeat: where the first coarser level starts.
};

enum class BuildLens {
    classic,        // Pixels 0.96 as tall as they are wide.
    classic_or_vga, // The same, but 320x200 and its like show 90 degrees, for a stretching monitor.
    corrected,      // Square pixels.
};

enum class Parallax { linear, by_angle, cylinder };

// A sky is a ring of panels, each the surface's tile or one of those after it.
struct SkyPanels {
    int count;
    double follows_horiz;
    std::array<std::int16_t, 256> tile_offsets;
    int yoffset = 0; // Added to the row of texels that lies on the horizon.
    double yscale = 1;
};

struct SpecialSky {
    int tile;
    SkyPanels panels;
};

struct BuiltInVoxel {
    int tile;
    std::string_view file;
};

// A pal that the game makes by adding a number to every index.
struct ShiftedPal {
    int number;
    int shift;
};

// The port's share of the picture.
struct BuildDisplay {
    BuildRenderer renderer;
    BuildLens lens;
    bool adds_fog_pals;  // White, red, green and blue, in the first four free numbers.
    bool blackens_holes; // Index 255 is the same in every pal, and blends as black.
    bool loads_map_hacks;
};

// The game's share.
struct BuildScenery {
    Parallax parallax;
    SkyPanels sky;
    std::span<const SpecialSky> special_skies;
    // How far above the ground the player's eye settles. With none, it stays where the map puts it.
    std::optional<int> eye_height;
    std::optional<int> mirror_tile;
    std::optional<ShiftedPal> shifted_pal;
    std::span<const BuiltInVoxel> voxels;

    const SkyPanels& sky_of(int tile) const {
        for (const SpecialSky& special : special_skies)
            if (special.tile == tile)
                return special.panels;
        return sky;
    }
};

struct BuildView : BuildDisplay, BuildScenery {};

// Throws unless `target` is of the Build family.
BuildView build_view(const Target& target);

} // namespace mw
