#include "shots/preview/turntable.hpp"

#include "engine/buildeng/view.hpp"
#include "game/buildeng/mod.hpp"
#include "image/draw.hpp"
#include "voxel/slabs.hpp"

#include <algorithm>

namespace mw::shots {
namespace {

using build::full_turn;
using build::hole_index;
using build::z_units_per_xy;

enum TurntableTile : std::int16_t { backdrop_tile, floor_tile, flat_tile, model_tile };

// The size of a texel or voxel at this repeat, in plan units.
constexpr int sprite_repeat = 80;
constexpr double texel_width = sprite_repeat / 5.0;
constexpr double texel_height = sprite_repeat * 4.0 / z_units_per_xy;

constexpr double zoom = 4;        // The game's wide lens would distort what fills the frame.
constexpr double look_down = 0.3; // The slope of the line of sight.
constexpr double margin = 1.15;
constexpr std::uint8_t no_haze = 240;
constexpr int facing_camera = full_turn / 4;
constexpr int floor_texels = 32; // A floor's texel is 16 units, so a square is 16 voxels wide.

struct RoomColours {
    std::uint8_t hole_colour; // For voxels of hole_index, which the engine's shades would change.
    std::uint8_t backdrop, light, dark, mark;
};

// Puts each of them where the model has no colour, or else makes do with the nearest.
RoomColours pick_room_colours(const TurntableModel& model, Palette& palette) {
    IndexSet taken;
    model.level.for_each_slab([&](voxel::Int3, const voxel::Slab& slab) {
        for (const std::uint8_t colour : slab.colours)
            taken.set(colour);
    });
    const bool has_hole_voxels = taken[hole_index];
    taken.set(hole_index);
    for (const std::uint8_t colour : model.tile.pixels)
        taken.set(colour);

    const auto index_for = [&](Rgb colour) -> std::uint8_t {
        for (std::size_t index = 0; index < palette.size(); ++index) {
            if (!taken[index]) {
                taken.set(index);
                palette[index] = colour;
                return index;
            }
        }
        return ColourMatcher(palette, IndexSet(every_index).reset(hole_index)).nearest(colour);
    };
    return {has_hole_voxels ? index_for(palette[hole_index]) : hole_index, index_for({52, 60, 76}),
            index_for({132, 132, 132}), index_for({112, 112, 112}), index_for({255, 255, 0})};
}

voxel::KvxLevel with_holes_as(std::uint8_t colour, voxel::KvxLevel level) {
    level.for_each_slab([&](voxel::Int3, const voxel::Slab& slab) {
        const auto colours = level.slabs.begin() + (slab.colours.data() - level.slabs.data());
        std::replace(colours, colours + slab.height(), hole_index, colour);
    });
    return level;
}

Bytes chequer(const RoomColours& colours) {
    Bytes texels;
    for (int x = 0; x < floor_texels; ++x)
        for (int y = 0; y < floor_texels; ++y)
            texels.push_back((x < floor_texels / 2) == (y < floor_texels / 2) ? colours.light
                                                                              : colours.dark);
    return texels;
}

// The space that the model sweeps, in plan units from the floor under its pivot.
struct SweptSpace {
    double radius = texel_width;
    double low = 0;
    double high = 0;
    double pivot = 0; // Its height.
};

SweptSpace space_swept_by(const TurntableModel& model) {
    const voxel::KvxLevel& level = model.level;
    constexpr double steps = voxel::pivot_steps;
    const Vec2 axis{level.pivot.x / steps, level.pivot.y / steps};
    double radius = 0;
    int top = level.size.z;
    int bottom = 0;
    level.for_each_slab([&](voxel::Int3 cell, const voxel::Slab& slab) {
        radius = std::max(radius, length(Vec2{cell.x + 0.5, cell.y + 0.5} - axis) + 1);
        top = std::min(top, slab.top);
        bottom = std::max(bottom, slab.bottom());
    });

    const build::Tile& tile = model.tile;
    const double cell_height = texel_height * model.scale;
    const double pivot = (bottom - level.pivot.z / steps) * cell_height;
    const double half_tile = tile.width / 2.0 + std::abs(tile.attributes.xoffset);
    return {std::max({radius * model.scale, half_tile, 1.0}) * texel_width, std::min(pivot, 0.0),
            std::max({(bottom - top) * cell_height, tile.height * texel_height, pivot}), pivot};
}

// Kept within what a map can hold, however far off a pivot is.
int to_map_units(double distance) {
    constexpr double farthest = 1 << 29;
    return static_cast<int>(std::clamp(distance, -farthest, farthest));
}

int z_at_height(double height) {
    return to_map_units(-height * z_units_per_xy);
}

// A camera that has just that space in view, from the front and a little above.
struct Framing {
    build::Lens lens;
    double half_frame; // At the pivot, in plan units.
    build::Camera camera;

    Framing(const SweptSpace& space, int side)
        : lens(build_view(target_of(Port::eduke32)), side, side),
          half_frame(margin * std::max(space.radius,
                                       (space.high - space.low) / 2 + space.radius * look_down)) {
        constexpr int horiz_per_slope = 128;
        lens.range /= zoom;
        lens.x_scale *= zoom;
        lens.y_scale *= zoom;
        const double distance = half_frame / lens.range;
        const double eye = (space.low + space.high) / 2 + distance * look_down;
        camera = {{0, to_map_units(distance)},
                  z_at_height(std::max(eye, 1.0)),
                  facing_camera + full_turn / 2,
                  build::level_horiz - static_cast<int>(look_down * horiz_per_slope)};
    }

    // Where a point on the turntable's axis is drawn.
    int row_of(int z) const {
        const double below_eye = (double(z) - camera.z) / z_units_per_xy;
        return lens.horizon(camera.horiz) +
               static_cast<int>(below_eye * lens.y_scale / camera.position.y);
    }
};

// One square sector, with the camera in it and the back wall close behind the model.
build::Map room_around(const SweptSpace& space, const Framing& framing) {
    const int back = -to_map_units(space.radius + framing.half_frame / 2);
    const int far = framing.camera.position.y * 2;
    build::Map map;
    for (const build::Point corner :
         {build::Point{-far, back}, {far, back}, {far, far}, {-far, far}})
        map.walls.push_back({.start = corner,
                             .point2 = static_cast<std::int16_t>((map.walls.size() + 1) % 4),
                             .picnum = backdrop_tile});
    map.sectors.push_back({.wallnum = 4,
                           .ceiling = {.z = z_at_height(space.high + far), .picnum = backdrop_tile},
                           .floor = {.picnum = floor_tile},
                           .visibility = no_haze});
    return map;
}

void mark_pivot(IndexedImage& image, int pivot_row, int floor_row, std::uint8_t colour) {
    const int x = image.width / 2;
    const int arm = std::max(3, image.width / 40);
    fill_box(image, {x - arm, pivot_row, 2 * arm + 1, 1}, colour);
    fill_box(image, {x, pivot_row - arm, 1, 2 * arm + 1}, colour);
    const int last = std::min(std::max(pivot_row, floor_row), image.height);
    for (int y = std::max(std::min(pivot_row, floor_row), 0); y <= last; y += 3)
        fill_box(image, {x, y, 1, 1}, colour);
}

// The engine with no game behind it. Its full light leaves all indices but hole_index as they are,
// so it can draw in any palette.
class TurntableRenderer {
public:
    TurntableViews draw_turntable(const TurntableModel& model, int count, int side) {
        TurntableViews views{.palette = model.palette};
        const RoomColours colours = pick_room_colours(model, views.palette);
        const Bytes backdrop(4, colours.backdrop);
        const Bytes floor = chequer(colours);
        assets_.tiles().set(backdrop_tile, {2, 2, {}, backdrop});
        assets_.tiles().set(floor_tile, {floor_texels, floor_texels, {}, floor});
        assets_.tiles().set(model_tile, {2, 2, {}, backdrop});
        assets_.tiles().set(flat_tile, {model.tile.width,
                                        model.tile.height,
                                        {.xoffset = model.tile.attributes.xoffset},
                                        model.tile.pixels});
        assets_.bind_voxel(model_tile,
                           {{{with_holes_as(colours.hole_colour, model.level)}}, model.scale});

        const SweptSpace space = space_swept_by(model);
        const Framing framing(space, side);
        build::Map map = room_around(space, framing);
        build::Sprite& sprite = map.sprites.emplace_back(
            build::Sprite{.picnum = flat_tile, .xrepeat = sprite_repeat, .yrepeat = sprite_repeat});
        if (!model.tile.empty())
            views.images.push_back(shoot(map, framing));
        sprite.picnum = model_tile;
        sprite.cstat = build::Sprite::centred; // Which puts the pivot on the sprite's position.
        sprite.z = z_at_height(space.pivot);
        for (int view = 0; view < count; ++view) {
            sprite.ang = (facing_camera + view * full_turn / count) % full_turn;
            views.images.push_back(shoot(map, framing));
            mark_pivot(views.images.back(), framing.row_of(sprite.z), framing.row_of(0),
                       colours.mark);
        }
        return views;
    }

private:
    IndexedImage shoot(const build::Map& map, const Framing& framing) {
        Findings none; // No file is read.
        const build::Level level(map, assets_, "", none);
        raster::Frame frame(framing.lens.width, framing.lens.height);
        draw_view(frame, {level, shading_, framing.lens}, framing.camera);
        return frame.image();
    }

    build::Assets assets_{build::Mod({}, target_of(Port::build))};
    build::Shading shading_{assets_};
};

} // namespace

TurntableViews draw_turntable(const TurntableModel& model, int count, int side) {
    thread_local TurntableRenderer
        renderer; // Its tables take longer to make than a model does to draw.
    return renderer.draw_turntable(model, count, side);
}

} // namespace mw::shots
