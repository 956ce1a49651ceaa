#include "engine/buildeng/voxels.hpp"

#include "engine/raster/paint.hpp"

#include <cstring>

namespace mw::build {
namespace {

constexpr double nearest_cell = 4;

// One mip level of a model, set down in the map.
struct Placement {
    const voxel::KvxLevel* level;
    Vec2 corner; // Of cell (0, 0).
    Vec2 x_step;
    Vec2 y_step;
    double top;    // The z of the model's first layer.
    double z_step; // Negative if it is upside down.

    Vec2 at(double x, double y) const { return corner + x_step * x + y_step * y; }
};

std::size_t mip_for(const RenderContext& context, const Sprite& sprite, const VoxelModel& model) {
    const BuildRenderer& renderer = context.view().renderer;
    const int repeat = renderer.transforms_voxels ? std::max(sprite.xrepeat, sprite.yrepeat)
                                                  : std::min(sprite.xrepeat, sprite.yrepeat);
    const double depth = std::abs(context.eye.to_view(to_vec(sprite.position)).depth);
    std::size_t mip = 0;
    while (mip + 1 < model.kvx.levels.size() &&
           depth >= model.scale * (repeat * renderer.voxel_mip_depth << mip))
        ++mip;
    return mip;
}

Placement place(const RenderContext& context, const Sprite& sprite, const VoxelModel& model) {
    const BuildRenderer& renderer = context.view().renderer;
    const auto applies = [&](Sprite::Stat bit) {
        return renderer.transforms_voxels && sprite.has(bit);
    };
    const auto in_cells = [](int pivot) { return double(pivot) / voxel::pivot_steps; };
    const std::size_t mip = mip_for(context, sprite, model);
    const voxel::KvxLevel& finest = model.kvx.levels[0];
    const voxel::KvxLevel& level = model.kvx.levels[mip];

    const double width = model.scale * sprite.xrepeat / (applies(Sprite::wall_aligned) ? 4 : 5);
    const double height = model.scale * sprite.yrepeat * 4;
    const double pivot_z = in_cells(finest.pivot.z);
    double raised = sprite.yoffset;
    if (!sprite.has(Sprite::centred))
        raised += renderer.voxel_top_from_size ? finest.size.z / 2.0 : pivot_z;

    const double coarseness = 1 << mip;
    const Vec2 facing = heading(sprite.ang);
    const Vec2 rightward = quarter_turn(facing) * (applies(Sprite::flip_x) ? 1 : -1);
    Placement placed{.level = &level,
                     .x_step = rightward * (width * coarseness),
                     .y_step = facing * (width * coarseness),
                     .z_step = height * coarseness * (applies(Sprite::flip_y) ? -1 : 1)};
    placed.corner = to_vec(sprite.position) - placed.x_step * in_cells(level.pivot.x) -
                    placed.y_step * in_cells(level.pivot.y);
    if (renderer.transforms_voxels)
        placed.corner = placed.corner - rightward * (width * sprite.xoffset);
    placed.top = sprite.z - raised * height - placed.z_step * in_cells(level.pivot.z);
    return placed;
}

// Calls visit() for 0 up to `count`: those before `eye` rising, then the rest falling.
template <typename Visit>
void towards(int eye, int count, Visit visit) {
    for (int i = 0; i < std::min(eye, count); ++i)
        visit(i);
    for (int i = count - 1; i >= std::max(eye, 0); --i)
        visit(i);
}

class SlabPainter {
public:
    SlabPainter(const RenderContext& context, const Region& visible, const Placement& placed,
                raster::DrawStyle style)
        : eye_(context.eye), visible_(visible), placed_(placed), style_(style),
          pixels_(context.frame.columns(visible)) {}

    // `faces` are the sides of this column that are turned to the eye.
    void paint_column(int x, int y, std::uint8_t faces) {
        const voxel::Column column = placed_.level->column(x, y);
        if (column.empty())
            return;
        double left = raster::max_frame_side;
        double right = 0;
        double near = 1e30;
        double far = 0;
        for (const Vec2 corner : {placed_.at(x, y), placed_.at(x + 1, y), placed_.at(x, y + 1),
                                  placed_.at(x + 1, y + 1)}) {
            const EyeSpacePoint seen = eye_.to_view(corner);
            if (seen.depth < nearest_cell)
                return;
            left = std::min(left, eye_.column_of(seen));
            right = std::max(right, eye_.column_of(seen));
            near = std::min(near, seen.depth);
            far = std::max(far, seen.depth);
        }
        const int x0 = std::max(visible_.x0, raster::floor_to_int(left));
        const int x1 = std::min(visible_.x1, raster::floor_to_int(right));
        if (x0 < x1)
            for (const voxel::Slab slab : column)
                paint_slab(slab, faces, x0, x1, near, far);
    }

private:
    void paint_slab(const voxel::Slab& slab, std::uint8_t faces, int x0, int x1, double near,
                    double far) {
        const bool shape = placed_.z_step > 0;
        const double first = placed_.top + placed_.z_step * slab.top - eye_.z;
        const double last = placed_.top + placed_.z_step * slab.bottom() - eye_.z;
        const double upper = std::min(first, last);
        const double lower = std::max(first, last);
        if (upper > 0)
            faces |= shape ? voxel::face::top : voxel::face::bottom;
        if (lower < 0)
            faces |= shape ? voxel::face::bottom : voxel::face::top;
        if ((slab.faces & faces) == 0)
            return;

        // The rectangle takes in the end that the eye can see.
        const int y0 =
            raster::floor_to_int(eye_.horizon + eye_.z_scale * upper / (upper > 0 ? far : near));
        const int y1 =
            raster::floor_to_int(eye_.horizon + eye_.z_scale * lower / (lower < 0 ? far : near));
        if (y0 >= y1)
            return;
        const double step = (shape ? 1.0 : -1.0) * slab.height() / (double(y1) - y0);
        const double start = shape ? 0 : slab.height();
        for (int x = x0; x < x1; ++x) {
            const int top = std::max<int>(y0, visible_.top[x]);
            const int count = std::min<int>(y1, visible_.bottom[x]) - top;
            if (count <= 0)
                continue;
            painter_.paint(
                {pixels_[x] + top, count}, slab.colours,
                raster::confined({start + (double(top) - y0) * step, step}, count, slab.height()),
                style_);
        }
    }

    const Eye& eye_;
    const Region& visible_;
    const Placement& placed_;
    raster::DrawStyle style_;
    raster::Pixels pixels_;
    raster::ColumnPainter painter_;
};

} // namespace

ProjectedWall columns_of_voxel(const RenderContext& context, const Region& window,
                               const Sprite& sprite, const VoxelModel& model) {
    const Placement placed = place(context, sprite, model);
    const voxel::Int3 size = placed.level->size;
    return columns_under(
        context.eye,
        {placed.at(0, 0), placed.at(size.x, 0), placed.at(size.x, size.y), placed.at(0, size.y)},
        window.x0, window.x1);
}

void paint_voxel(const RenderContext& context, const Region& visible, const Sprite& sprite,
                 const VoxelModel& model) {
    const Placement placed = place(context, sprite, model);
    const double depth = context.eye.to_view(to_vec(sprite.position)).depth;
    SlabPainter painter(context, visible, placed,
                        context.light(sprite.sectnum, sprite.shade, sprite.pal).style_at(depth));

    const auto cell_of_eye = [&](Vec2 step) {
        return raster::floor_to_int(dot(context.eye.position - placed.corner, step) /
                                    dot(step, step));
    };
    const auto face_towards = [](int cell, int eye, std::uint8_t lower, std::uint8_t higher) {
        return cell == eye ? 0 : cell < eye ? higher : lower;
    };
    const int eye_x = cell_of_eye(placed.x_step);
    const int eye_y = cell_of_eye(placed.y_step);
    towards(eye_x, placed.level->size.x, [&](int x) {
        towards(eye_y, placed.level->size.y, [&](int y) {
            painter.paint_column(x, y,
                                 face_towards(x, eye_x, voxel::face::left, voxel::face::right) |
                                     face_towards(y, eye_y, voxel::face::back, voxel::face::front));
        });
    });
}

} // namespace mw::build
