#include "shots/shoot.hpp"

#include "image/png.hpp"
#include "shots/animation.hpp"
#include "shots/picture_files.hpp"

#include <atomic>

namespace mw::shots {
namespace {

// Returns how many shots it wrote.
std::size_t shoot_map(const Batch& batch, const MapJob& job, const ShootOptions& options,
                      Findings& findings) {
    const Palette& palette = job.renderer.palette();
    std::atomic<std::size_t> shots = 0;
    std::vector<std::vector<Figure>> figures(job.cameras.size());
    const auto save = [&](std::size_t camera, const Bytes& png, const IndexedImage& still) {
        write_picture(options.output / job.shot_path(job.cameras[camera]), PictureKind::shot, png,
                      batch.options().force);
        if (options.show)
            figures[camera].push_back(thumbnail(still, palette, job.cameras[camera].name));
        ++shots;
    };
    const auto save_still = [&](std::size_t camera, const IndexedImage& image, Findings&) {
        save(camera, write_png(image, palette), image);
    };
    const auto save_animation = [&](std::size_t camera, raster::Frame& frame, Findings& found) {
        if (const auto shot =
                shoot_animation(job.renderer, job.cameras[camera], *options.frames, frame, found))
            save(camera, shot->png, shot->first_frame);
    };

    batch.move_saved(job, job.chosen.cameras);
    if (options.frames)
        batch.for_each_camera(job, findings, save_animation);
    else
        batch.for_each_shot(job, findings, save_still);
    batch.save_cameras(job);
    if (options.show)
        options.show(job, figures, findings);
    return shots;
}

} // namespace

ShootResult shoot(const MapList& list, const BatchOptions& batch_options,
                  const ShootOptions& options) {
    const bool saves_cameras = batch_options.cameras.auto_count > 0;
    const Batch batch(list, batch_options,
                      saves_cameras ? SavedShots{options.output, true} : SavedShots());
    std::atomic<std::size_t> maps = 0;
    std::atomic<std::size_t> shots = 0;
    std::atomic<std::size_t> visible = 0;
    std::atomic<std::size_t> shown = 0;
    BatchResult result = batch.for_each_map([&](const MapJob& job, Findings& findings) {
        shots += shoot_map(batch, job, options, findings);
        ++maps;
        if (const std::optional<Coverage>& coverage = job.chosen.coverage) {
            visible += coverage->visible;
            shown += coverage->shown();
        }
    });
    const double coverage = double(shown) / double(std::max<std::size_t>(visible, 1));
    return {std::move(result), maps, shots, saves_cameras ? std::optional(coverage) : std::nullopt};
}

} // namespace mw::shots
