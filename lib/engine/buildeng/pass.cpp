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
    void draw(const Canvas& canvas, const Window& window, std::span<const int> first_sectors,
              int depth) {
        Survey survey = survey_walls(canvas, window, first_sectors);
        for (const Gap& gap : survey.gaps)
            leave(canvas, gap);
        for (const int sector : survey.sectors)
            canvas.sight.entered[sector] = true;
        for (const WallPiece& mirror : survey.mirrors)
            draw_mirror(canvas, mirror, depth);
        for (const SurfacePiece& piece : survey.surfaces)
            draw_surface(canvas, piece, depth);
        draw_masks(canvas, window, std::move(survey));
    }

    std::vector<Gap> gaps() && { return std::move(gaps_); }

private:
    bool may_open_window(int depth) { return depth < deepest_window && ++windows_ < most_windows; }

    void leave(const Canvas& canvas, const Gap& gap) {
        canvas.frame.leave(gap.region);
        gaps_.push_back(gap);
    }

    void draw_mirror(const Canvas& canvas, const WallPiece& mirror, int depth) {
        const SeenWall& wall = mirror.wall;
        if (canvas.eye.mirrored() || !may_open_window(depth))
            return; // The games show no mirror within a mirror, and that is no fault of the map.
        Window window{mirror.region};
        for (int x = mirror.region.x0; x < mirror.region.x1; ++x)
            window.nearness.push_back(wall.nearness.at(x));
        Canvas reflection = canvas;
        reflection.eye = canvas.eye.reflected(wall.start, wall.end - wall.start);
        reflection.eye.haze = mirror_haze;
        draw(reflection, window, std::array{wall.sector}, depth + 1);
    }

    // Draws the level beyond a TROR surface.
    void draw_beyond(const Canvas& canvas, const SurfacePiece& piece, const SeenPlane& plane,
                     int bunch, int depth) {
        const std::span<const int> beyond =
            canvas.stage.level.sectors_of(bunch, opposite(piece.side));
        if (beyond.empty() || !may_open_window(depth))
            return gaps_.push_back({Culprit::surface(piece.sector, piece.side), piece.region});
        const Region& region = piece.region;
        Window window{.region = region, .bunch = bunch};
        for (int x = region.x0; x < region.x1; ++x) {
            const int nearest_row =
                piece.side == Side::floor ? region.bottom[x] - 1 : region.top[x];
            window.nearness.push_back(plane.nearness_in_row(nearest_row).at(x));
        }
        draw(canvas, window, beyond, depth + 1);
    }

    void draw_surface(const Canvas& canvas, const SurfacePiece& piece, int depth) {
        const Surface& surface = canvas.map.sectors[piece.sector].surface(piece.side);
        const Gap gap{Culprit::surface(piece.sector, piece.side), piece.region};
        const SeenPlane plane = canvas.plane(piece.sector, piece.side);
        const bool faces_eye = piece.side == Side::floor ? plane.drop > 0 : plane.drop < 0;
        if (!faces_eye || canvas.stage.level.is_opening_tile(surface.picnum))
            return leave(canvas, gap);

        const raster::Mix mix = mix_of(surface, canvas.view().renderer);
        const auto bunch = bunch_of(canvas.map, piece.sector, piece.side);
        if (bunch || mix != raster::Mix::solid)
            canvas.frame.leave(piece.region);
        if (bunch) {
            draw_beyond(canvas, piece, plane, *bunch, depth);
            if (mix != raster::Mix::solid)
                paint_surface(canvas, piece.region, piece.sector, piece.side);
            return;
        }
        // A blend hides the evidence, so what lies under it is counted first.
        if (mix == raster::Mix::blended || mix == raster::Mix::blended_in_reverse)
            if (const int pixels = canvas.frame.count_unpainted(piece.region); pixels > 0)
                canvas.sight.unpainted[gap.culprit] += pixels;
        if (!paint_surface(canvas, piece.region, piece.sector, piece.side))
            leave(canvas, gap);
        else if (mix == raster::Mix::masked)
            gaps_.push_back(gap);
    }

    std::vector<Gap> gaps_;
    int windows_ = 0;
};

} // namespace

std::vector<Gap> draw_pass(const Canvas& canvas, int first_sector) {
    Pass pass;
    pass.draw(canvas, {canvas.frame.whole()}, std::array{first_sector}, 0);
    return std::move(pass).gaps();
}

} // namespace mw::build
