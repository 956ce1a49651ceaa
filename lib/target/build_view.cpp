#include "target/build_view.hpp"

#include "target/duke_tiles.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr BuildRenderer original_renderer{.pitch_follows_range = true,
                                          .masks_slopes = false,
                                          .slopes_sprites = false,
                                          .transforms_voxels = false,
                                          .voxel_top_from_size = false,
                                          .voxel_mip_depth = 80};
constexpr BuildRenderer eduke32_renderer{.pitch_follows_range = false,
                                         .masks_slopes = true,
                                         .slopes_sprites = true,
                                         .transforms_voxels = true,
                                         .voxel_top_from_size = true,
                                         .voxel_mip_depth = 256};

constexpr SkyPanels duke_skies[] = {
    {duke::tile::cloudy_ocean, 8, 1},
    {duke::tile::moon_sky, 8, 0.5, {0, 2, 3, 0, 2, 0, 1, 0}},
    {duke::tile::orbit_sky, 8, 0.5, {0, 0, 4, 0, 0, 1, 2, 3}},
    {duke::tile::city_sky, 8, 17.0 / 64, {1, 2, 1, 3, 4, 0, 2, 3}},
};
constexpr SkyPanels ken_skies[] = {{93, 8}};
constexpr BuiltInVoxel ken_voxels[] = {{110, "voxel001.kvx"}, {120, "voxel000.kvx"}};

constexpr BuildView duke_view{.renderer = original_renderer,
                              .lens = BuildLens::classic_or_vga,
                              .parallax = Parallax::linear,
                              .sky = {.count = 8, .follows_horiz = 0.5},
                              .special_skies = duke_skies,
                              .eye_height = 40 * 256,
                              .mirror_tile = duke::tile::mirror};

constexpr BuildView eduke32_view = [] {
    BuildView view = duke_view;
    view.renderer = eduke32_renderer;
    view.lens = BuildLens::corrected;
    view.adds_fog_pals = true;
    return view;
}();

constexpr BuildView shadow_warrior_view{.renderer = original_renderer,
                                        .lens = BuildLens::classic_or_vga,
                                        .parallax = Parallax::by_angle,
                                        .sky = {.count = 2, .follows_horiz = 0.125},
                                        .eye_height = 58 * 256,
                                        .mirror_tile = 340};

constexpr BuildView blood_view{.renderer = eduke32_renderer,
                               .lens = BuildLens::corrected,
                               .parallax = Parallax::cylinder,
                               .sky = {.count = 8},
                               .mirror_tile = 504};

constexpr BuildView ken_view{.renderer = eduke32_renderer,
                             .lens = BuildLens::classic,
                             .parallax = Parallax::cylinder,
                             .sky = {.count = 2},
                             .special_skies = ken_skies,
                             .shifted_pal = ShiftedPal{16, 32},
                             .voxels = ken_voxels};

constexpr BuildView bare_view{
    .renderer = eduke32_renderer, .lens = BuildLens::classic, .parallax = Parallax::cylinder};

} // namespace

const SkyPanels& BuildView::sky_of(int tile) const {
    const auto special = std::ranges::find(special_skies, tile, &SkyPanels::tile);
    return special == special_skies.end() ? sky : *special;
}

const BuildView& build_view(const Target& target) {
    switch (target.game) {
    case Game::duke:
        return target.port == Port::eduke32 ? eduke32_view : duke_view;
    case Game::shadow_warrior:
        return shadow_warrior_view;
    case Game::blood:
        return blood_view;
    case Game::ken:
        return ken_view;
    default:
        return bare_view;
    }
}

} // namespace mw
