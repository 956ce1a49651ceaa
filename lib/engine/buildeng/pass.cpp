#include "engine/buildeng/pass.hpp"

#include "buildeng/tror.hpp"
#include "engine/buildeng/masks.hpp"
#include "engine/buildeng/planes.hpp"

namespace mw::build {
namespace {

// Limits on views within views, which a damaged map could otherwise nest without end.
constexpr int deepest_window = 32;
constexpr int most_windows = 4096;

// Duke3D fades what a mirror shows a little less.
constexpr double mirror_haze = 0.75;

class Pass {
public:
    void draw(const RenderContext& context, const ClipWindow& window,
              std::span<const int> first_sectors, int depth) {
        DrawList draw_list = draw_rooms(context, window, first_sectors);
        for (const Gap& gap : draw_list.gaps)
            leave(context, gap);
        for (const int sector : draw_list.sectors)
            context.report.entered[sector] = true;
        for (const WallPiece& mirror : draw_list.mirrors)
            draw_mirror(context, mirror, depth);
        for (const SurfacePiece& piece : draw_list.surfaces)
            draw_surface(context, piece, depth);
        draw_masks(context, window, std::move(draw_list));
    }

    std::vector<Gap> gaps() && { return std::move(gaps_); }

private:
    bool may_open_window(const RenderContext& context, int depth) {
        const bool may = depth < deepest_window && ++windows_ < most_windows;
        context.report.is_cut_short |= !may;
        return may;
    }

    void leave(const RenderContext& context, const Gap& gap) {
        context.frame.leave(gap.region);
        gaps_.push_back(gap);
    }

    void draw_mirror(const RenderContext& context, const WallPiece& mirror, int depth) {
        const VisibleWall& wall = mirror.wall;
        if (context.eye.mirrored() || !may_open_window(context, depth))
            return; // The games show no mirror within a mirror, and that is no fault of the map.
        ClipWindow window{mirror.region};
        for (int x = mirror.region.x0; x < mirror.region.x1; ++x)
            window.nearness.push_back(wall.nearness.at(x));
        RenderContext reflection = context;
        reflection.eye = context.eye.reflected(wall.start, wall.end - wall.start);
        reflection.eye.haze = mirror_haze;
        draw(reflection, window, std::array{wall.sector}, depth + 1);
    }

    // Draws the level beyond a TROR surface.
    void draw_beyond(const RenderContext& context, const SurfacePiece& piece,
                     const ProjectedPlane& plane, int bunch, int depth) {
        const std::span<const int> beyond =
            context.scene.level.sectors_of(bunch, opposite(piece.side));
        if (beyond.empty() || !may_open_window(context, depth))
            return gaps_.push_back({MapElement::surface(piece.sector, piece.side), piece.region});
        const Region& region = piece.region;
        ClipWindow window{.region = region, .bunch = bunch};
        for (int x = region.x0; x < region.x1; ++x) {
            const int nearest_row =
                piece.side == Side::floor ? region.bottom[x] - 1 : region.top[x];
            window.nearness.push_back(plane.nearness_in_row(nearest_row).at(x));
        }
        draw(context, window, beyond, depth + 1);
    }

    void draw_surface(const RenderContext& context, const SurfacePiece& piece, int depth) {
        const Surface& surface = context.map.sectors[piece.sector].surface(piece.side);
        const Gap gap{MapElement::surface(piece.sector, piece.side), piece.region};
        const ProjectedPlane plane = context.plane(piece.sector, piece.side);
        const bool faces_eye = piece.side == Side::floor ? plane.drop > 0 : plane.drop < 0;
        if (!faces_eye)
            return leave(context, gap);
        const auto bunch = bunch_of(context.map, piece.sector, piece.side);
        const bool is_open = context.scene.level.is_opening_tile(surface.picnum);
        context.report.drew_opening_tile |= is_open;
        if (is_open && !bunch)
            return leave(context, gap);

        const raster::BlendMode mix = mix_of(surface, context.view().renderer);
        if (bunch || mix != raster::BlendMode::solid)
            context.frame.leave(piece.region);
        if (bunch) {
            draw_beyond(context, piece, plane, *bunch, depth);
            if (mix != raster::BlendMode::solid && !is_open)
                paint_surface(context, piece.region, piece.sector, piece.side);
            return;
        }
        // A blend hides the evidence, so what lies under it is counted first.
        if (mix == raster::BlendMode::blended || mix == raster::BlendMode::blended_in_reverse)
            if (const int pixels = context.frame.count_unpainted(piece.region); pixels > 0)
                context.report.unpainted[gap.culprit] += pixels;
        if (!paint_surface(context, piece.region, piece.sector, piece.side))
            leave(context, gap);
        else if (mix == raster::BlendMode::masked)
            gaps_.push_back(gap);
    }

    std::vector<Gap> gaps_;
    int windows_ = 0;
};

} // namespace

std::vector<Gap> draw_pass(const RenderContext& context, int first_sector) {
    Pass pass;
    pass.draw(context, {context.frame.whole()}, std::array{first_sector}, 0);
    return std::move(pass).gaps();
}

} // namespace mw::build
