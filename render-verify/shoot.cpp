#include "base/text.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "film.hpp"
#include "gallery.hpp"
#include "image/png.hpp"
#include "options.hpp"

#include <atomic>

namespace mw::shots {
namespace {

constexpr Option shots_output = cli::output_option("DIR", "The folder for the shots");

Report shoot(const cli::Arguments& arguments) {
    const Path output = arguments.path(shots_output);
    const Batch batch(arguments, arguments.has(auto_option) ? output : Path());
    const std::optional<FrameRange> frames = frame_range(arguments, batch.target().family);
    Gallery gallery(arguments.path(cli::report_option));
    std::atomic<std::size_t> maps = 0;
    std::atomic<std::size_t> shots = 0;

    Report report =
        batch.for_each_map(arguments.jobs(), [&](const MapJob& job, Findings& findings) {
            const Palette& palette = job.subject.palette();
            batch.move_saved(job, job.all_cameras);
            std::vector<std::string> figures(job.cameras.size());
            const auto save = [&](std::size_t camera, const Bytes& png, const IndexedImage& still) {
                write_file(output / job.shot_path(job.cameras[camera]), png);
                figures[camera] = gallery.thumbnail(still, palette, job.cameras[camera].name);
                ++shots;
            };
            if (frames)
                batch.for_each_camera(
                    job, findings, [&](std::size_t camera, raster::Frame& frame, Findings& found) {
                        if (const auto film =
                                shoot_film(job.subject, job.cameras[camera], *frames, frame, found))
                            save(camera, film->png, film->first);
                    });
            else
                batch.for_each_shot(job, findings,
                                    [&](std::size_t camera, const IndexedImage& image, Findings&) {
                                        save(camera, write_png(image, palette), image);
                                    });
            job.save_cameras(output);
            gallery.add_section(job.number, job.source.name, figures, findings);
            ++maps;
        });
    report.summary = fmt::format("wrote {} of {} to {}", counted(shots, "shot"),
                                 counted(maps, "map"), output.string());
    report.data = {{"maps", maps.load()}, {"shots", shots.load()}};
    gallery.write(arguments.text(input_option), report.summary, report.findings);
    return report;
}

} // namespace

cli::Command shoot_command() {
    return {
        .name = "shoot",
        .summary = "Write a screenshot from each camera of each map",
        .example =
            "render-verify shoot MYMOD.GRP --base DUKE3D.GRP --auto 8 --size 1920x1080 -o shots",
        .options = batch_options({shots_output, frames_option, cli::report_option}),
        .run = shoot};
}

} // namespace mw::shots
