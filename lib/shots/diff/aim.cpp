#include "shots/diff/aim.hpp"

#include "shots/aiming.hpp"

#include <algorithm>
#include <numeric>

namespace mw::shots {
namespace {

// Of a view that differs, though perhaps only through some other edit.
constexpr double worth_of_a_stray_view = 1e-4;
constexpr double widening =
    1.04; // Beyond the nearest, each try is this much further down the list.
constexpr std::size_t most_glances = 1000;

double share_of_edit(const ShotPair& pair, const Edit& edit) {
    return double(std::max(pixels_of(pair.shown_before, edit.kind, edit.before),
                           pixels_of(pair.shown_after, edit.kind, edit.after))) /
           double(pair.after.pixels.size());
}

} // namespace

bool ShotPair::shows(const Edit& edit) const {
    constexpr double least_share = 0.002;
    return share_of_edit(*this, edit) >= least_share;
}

EditFinder::EditFinder(const MapRenderer& before, const MapRenderer& after, FrameSize size)
    : before_(before), after_(after), size_(size), standpoints_(after.standpoints()) {}

std::optional<ShotPair> EditFinder::shoot(raster::Frame& frame, const Camera& camera,
                                          bool is_exact) const {
    ShotPair pair{camera};
    const auto take = [&](const MapRenderer& renderer, IndexedImage& image,
                          std::vector<raster::Share>& shown) {
        raster::Owners owners =
            is_exact ? raster::Owners(frame.width(), frame.height()) : raster::Owners();
        Findings ignored;
        frame.report_to(&owners);
        const bool is_drawn = renderer.draw(frame, camera, 0, ignored);
        frame.report_to(nullptr);
        if (!is_drawn)
            return false;
        shown = owners.shares();
        if (is_exact) // Keeping account of sectors may round an edge another way.
            renderer.draw(frame, camera, 0, ignored);
        image = frame.image();
        return true;
    };
    if (take(before_, pair.before, pair.shown_before) && take(after_, pair.after, pair.shown_after))
        return pair;
    return std::nullopt;
}

double EditFinder::share_that_differs(const ShotPair& pair) const {
    const Palette& old_colours = before_.palette();
    const Palette& new_colours = after_.palette();
    const int differing = std::transform_reduce(
        pair.before.pixels.begin(), pair.before.pixels.end(), pair.after.pixels.begin(), 0,
        std::plus(), [&](std::uint8_t old, std::uint8_t fresh) {
            return int(old_colours[old] != new_colours[fresh]);
        });
    return differing / double(pair.after.pixels.size());
}

std::optional<Camera> EditFinder::best_of_nearest(std::span<const Camera> cameras,
                                                  const Edit& edit) const {
    const FrameSize size = narrowed(size_, trial_width);
    raster::Frame trial(size.width, size.height);
    std::optional<Camera> best;
    double best_score = 0;
    for (std::size_t rank = 0; rank < cameras.size();
         rank = rank < nearest_tried ? rank + 1 : std::size_t(double(rank) * widening)) {
        if (rank >= nearest_tried && best_score >= ample_share / 8)
            break;
        const std::optional<ShotPair> pair = shoot(trial, cameras[rank], false);
        if (!pair)
            continue;
        const double differing = std::min(share_that_differs(*pair), ample_share);
        const double score = std::max(std::min(differing, share_of_edit(*pair, edit)),
                                      differing * worth_of_a_stray_view) *
                             (cameras[rank].movers == Movers::stored ? 1 : 0.9);
        if (score > 0 && score >= best_score) {
            best_score = score;
            best = cameras[rank];
        }
    }
    return best;
}

std::optional<Camera> EditFinder::best_glimpse(std::span<const Camera> cameras,
                                               const Edit& edit) const {
    const MapRenderer& holder = edit.after != nullptr ? after_ : before_;
    const FrameSize size = holder.glance_size(size_);
    raster::Frame frame(size.width, size.height);
    raster::Owners owners;
    frame.report_to(&owners);
    std::optional<Camera> best;
    int most = 0;
    for (const Camera& camera : cameras) {
        owners.clear();
        holder.glance(frame, camera);
        if (const int pixels = pixels_of(owners.shares(), edit.kind, &edit.element());
            pixels > most) {
            most = pixels;
            best = camera;
        }
    }
    return best;
}

std::optional<ShotPair> EditFinder::show(const Edit& edit) const {
    const std::vector<Camera> cameras = cameras_facing(after_, standpoints_, edit.at, most_glances);
    raster::Frame frame(size_.width, size_.height);
    for (const auto find : {&EditFinder::best_of_nearest, &EditFinder::best_glimpse})
        if (const std::optional<Camera> camera = (this->*find)(cameras, edit))
            if (std::optional<ShotPair> pair = shoot(frame, *camera, true);
                pair && share_that_differs(*pair) > 0)
                return pair;
    return std::nullopt;
}

} // namespace mw::shots
