#include "shots/check.hpp"

#include "image/compare.hpp"
#include "shots/accepted_shots.hpp"
#include "shots/comparison.hpp"
#include "shots/picture_files.hpp"

#include <algorithm>
#include <atomic>

namespace mw::shots {
namespace {

bool lies_within(const Path& inner, const Path& outer) {
    const Path relative =
        weakly_canonical(absolute(inner)).lexically_relative(weakly_canonical(absolute(outer)));
    return !relative.empty() && *relative.begin() != "..";
}

std::vector<Figure> figures_of(const ShotComparison& comparison, const IndexedImage& shot,
                               const Palette& palette, const std::string& name) {
    if (comparison.rule == nullptr)
        return {thumbnail(shot, palette, name)};
    if (comparison.difference.pixels.empty())
        return {thumbnail(shot, palette, name + ": new")};
    // At full size, since a reviewer must be able to see each pixel.
    return {{write_png(comparison.before, comparison.before_palette), name + ": before"},
            {write_png(shot, palette), name + ": after"},
            {write_png(highlighted(comparison.difference), highlight_palette()),
             name + ": difference"}};
}

class ShotCheck {
public:
    ShotCheck(const Batch& batch, const CheckOptions& options)
        : batch_(batch), options_(options), force_(batch.options().force), accepted_(batch) {
        if (options.updates && !force_ && accepted_.holds_only_other_pictures())
            fail(Origin{options.accepted.string()},
                 "not updated, since none of its pictures is a shot; name the folder of accepted "
                 "shots, or pass --force to add shots here");
    }

    CheckResult run() {
        BatchResult result = batch_.for_each_map(
            [&](const MapJob& job, Findings& findings) { check_map(job, findings); });
        AcceptedShots::Surplus surplus = options_.updates
                                             ? accepted_.remove_surplus(options_.output / "removed")
                                             : accepted_.report_surplus();
        append(result.findings, std::move(surplus.findings));
        std::ranges::copy(accepted_.claimed(), back_inserter(result.checked));
        // A gate that compares nothing must not pass. A shard may well have nothing to do.
        if (shots_ == 0 && !options_.updates && batch_.options().shard.count == 1 &&
            !has_errors(result.findings))
            result.findings.push_back({&shot_missing,
                                       {batch_.list().input.string()},
                                       "no camera gave a shot, so nothing was compared"});
        return {std::move(result), shots_, changes_ + surplus.shots};
    }

private:
    void check_map(const MapJob& job, Findings& findings) {
        if (options_.updates && !force_)
            if (Findings forgotten = accepted_.shots_of_forgotten_cameras(job); !forgotten.empty())
                return append(findings, std::move(forgotten));

        std::vector<std::vector<Figure>> figures(job.cameras.size());
        batch_.for_each_shot(
            job, findings, [&](std::size_t camera, const IndexedImage& image, Findings& found) {
                figures[camera] = check_shot(job, job.cameras[camera], image, found);
            });
        if (job.cameras.size() < job.chosen.cameras.size())
            for (const Camera& camera : job.chosen.cameras)
                if (std::ranges::find(job.cameras, camera) == job.cameras.end())
                    accepted_.claim(job.saved_path(camera)); // Another shard's.
        if (options_.updates) {
            move_claimed(job);
            batch_.save_cameras(job);
        }
        accepted_.finish(job);
        if (options_.show)
            options_.show(job, figures, findings);
    }

    // The shot of a camera that gave none stays behind, as surplus.
    void move_claimed(const MapJob& job) {
        std::vector<Camera> cameras = job.chosen.cameras;
        std::erase_if(cameras, [&](const Camera& camera) {
            return accepted_.is_unclaimed(job.saved_path(camera));
        });
        for (const Camera& camera : cameras)
            accepted_.claim(job.shot_path(camera)); // It is replaced.
        batch_.move_saved(job, cameras);
    }

    std::vector<Figure> check_shot(const MapJob& job, const Camera& camera,
                                   const IndexedImage& shot, Findings& findings) {
        const Palette& palette = job.renderer.palette();
        const std::optional<Path> accepted = accepted_.claim(job.saved_path(camera));
        const ShotComparison comparison =
            accepted ? compare_shot(*accepted, shot, palette, options_.tolerance)
                     : ShotComparison{&shot_missing, "has no accepted shot"};
        const bool fails = comparison.rule != nullptr;
        ++shots_;
        changes_ += fails ? 1 : 0;

        const Path new_path = options_.output / job.shot_path(camera);
        if (options_.keeps_passes || (fails && !options_.updates))
            write_picture(new_path, PictureKind::shot, write_png(shot, palette), force_);
        const Path to_look_at = save_difference(comparison, new_path).value_or(new_path);
        if (fails && options_.updates)
            write_picture(accepted.value_or(options_.accepted / job.shot_path(camera)),
                          PictureKind::shot, write_png(shot, palette), force_);
        else if (fails)
            findings.push_back(
                {comparison.rule,
                 job.source.origin,
                 fmt::format("camera {} {}; see {}, and accept it with --update if it is right",
                             camera.name, comparison.what, to_look_at.generic_string()),
                 {object("camera", camera.name), pixels_object(shot, palette)}});
        return options_.show ? figures_of(comparison, shot, palette, camera.name)
                             : std::vector<Figure>();
    }

    // Returns its path, if there is one to show.
    std::optional<Path> save_difference(const ShotComparison& comparison, Path shot_path) const {
        const Path path = shot_path.replace_extension(".diff.png");
        if (!comparison.difference.pixels.empty() && !options_.updates) {
            write_picture(path, PictureKind::difference,
                          write_png(comparison.difference, difference_palette()), force_);
            return path;
        }
        if (look_at(path).kind == PictureKind::difference)
            remove(path); // An earlier run's would mislead.
        return std::nullopt;
    }

    const Batch& batch_;
    const CheckOptions& options_;
    bool force_;
    AcceptedShots accepted_;
    std::atomic<std::size_t> shots_ = 0;
    std::atomic<std::size_t> changes_ = 0;
};

} // namespace

CheckResult check_shots(const MapList& list, const BatchOptions& batch_options,
                        const CheckOptions& options) {
    if (lies_within(options.output, options.accepted))
        fail(Origin{options.output.string()},
             "-o must lie outside {}, which holds the accepted shots", options.accepted.string());
    if (!is_directory(options.accepted) && (!options.updates || exists(options.accepted)))
        fail(Origin{options.accepted.string()},
             "no such folder; --update makes it from today's shots");
    const Batch batch(list, batch_options, {options.accepted, options.updates});
    return ShotCheck(batch, options).run();
}

} // namespace mw::shots
