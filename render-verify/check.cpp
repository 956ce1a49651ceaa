#include "base/name.hpp"
#include "base/text.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "gallery.hpp"
#include "image/compare.hpp"
#include "options.hpp"
#include "script/con/rules.hpp"
#include "script/rules.hpp"
#include "shot_rules.hpp"
#include "verdict.hpp"

#include <atomic>

namespace mw::shots {
namespace {

constexpr Option against_option{"--against", "DIR", "The folder of accepted shots", Role::setting,
                                Count::one};
constexpr Option tolerance_option{"--tolerance", "PERCENT",
                                  "How many of a shot's pixels may differ (default: 0)"};
constexpr Option update_option{"--update", "", "Accept the new shots", Role::writes};
constexpr Option check_output = cli::output_option(
    "DIR", "The folder for new shots and differences (default: failures only, in failed-shots)",
    Count::optional);

const Rule shot_missing{"shot-missing", Severity::error, "A camera has no accepted shot.",
                        "Look at the new shot, and accept it with --update."};
const Rule shot_surplus{
    "shot-surplus", Severity::error, "An accepted shot was not taken again.",
    "Its map or its camera is gone, or the camera is now in the void. If that is "
    "meant, --update takes the shot out."};

double tolerance_from(const cli::Arguments& arguments) {
    std::string text = arguments.has(tolerance_option) ? arguments.text(tolerance_option) : "0";
    if (text.ends_with('%'))
        text.pop_back();
    const auto percent = parse_number<double>(text);
    if (!percent || !(*percent >= 0 && *percent <= 100))
        fail_usage("--tolerance", "--tolerance takes a percentage of pixels from 0 to 100, not {}",
                   arguments.text(tolerance_option));
    return *percent;
}

bool lies_within(const Path& inner, const Path& outer) {
    const Path relative =
        weakly_canonical(absolute(inner)).lexically_relative(weakly_canonical(absolute(outer)));
    return !relative.empty() && *relative.begin() != "..";
}

void list_rules(Report& report) {
    report.rules = {&unreadable_file, &shot_missing, &shot_surplus};
    for (const auto& group :
         {shot_rules(), verdict_rules(), build_view_rules(), doom_view_rules(), wolf_view_rules()})
        std::ranges::copy(group, back_inserter(report.rules));
    // Only some of a script's mistakes are passed on.
    for (const RuleGroup& group :
         {script::source_rules, script::shared_rules, script::con::con_rules})
        append(report.unsought, group);
}

class ShotCheck {
public:
    explicit ShotCheck(const cli::Arguments& arguments)
        : accepted_(arguments.path(against_option)),
          output_(arguments.has(check_output) ? arguments.path(check_output) : "failed-shots"),
          keeps_passes_(arguments.has(check_output)), updates_(arguments.has(update_option)),
          tolerance_(tolerance_from(arguments)), batch_(arguments, accepted_),
          gallery_(arguments.path(cli::report_option)) {
        if (lies_within(output_, accepted_))
            fail(Origin{output_.string()}, "-o must lie outside {}, which holds the accepted shots",
                 accepted_.string());
        if (!updates_ || exists(accepted_))
            list_accepted();
    }

    Report run(const cli::Arguments& arguments) {
        Report report =
            batch_.for_each_map(arguments.jobs(), [&](const MapJob& job, Findings& findings) {
                check_map(job, findings);
            });
        settle_surplus(report.findings);
        list_rules(report);
        report.checked.insert(report.checked.end(), claimed_.begin(), claimed_.end());
        report.summary =
            updates_ ? fmt::format("compared {} and updated {} in {}", counted(shots_, "shot"),
                                   failures_.load(), accepted_.string())
                     : fmt::format("compared {} with {}, and {} failed", counted(shots_, "shot"),
                                   accepted_.string(), failures_.load());
        report.data = {{"shots", shots_.load()},
                       {updates_ ? "updated" : "failed", failures_.load()}};
        gallery_.write(arguments.text(input_option), report.summary, report.findings);
        return report;
    }

private:
    void list_accepted() {
        if (!is_directory(accepted_))
            fail(Origin{accepted_.string()},
                 "no such folder; --update makes it from today's shots");
        const Archive folder = Archive::open(accepted_);
        for (const Entry& entry : folder.entries())
            if (has_extension(entry.name, ".png") || leaf_of(entry.name) == saved_cameras_name)
                unmatched_[Name(entry.name)] = entry.name;
    }

    // The accepted shot at `path`, in whatever letter case, which is then no longer surplus.
    std::optional<Path> claim(const Path& path) {
        const std::lock_guard lock(mutex_);
        auto found = unmatched_.extract(Name(path.generic_string()));
        if (!found)
            return std::nullopt;
        claimed_.push_back({(accepted_ / found.mapped()).generic_string()});
        return accepted_ / found.mapped();
    }

    void check_map(const MapJob& job, Findings& findings) {
        std::vector<std::string> figures(job.cameras.size());
        batch_.for_each_shot(
            job, findings, [&](std::size_t camera, const IndexedImage& image, Findings& found) {
                figures[camera] = check_shot(job, job.cameras[camera], image, found);
            });
        for (const Viewpoint& camera : job.all_cameras)
            if (std::ranges::find(job.cameras, camera) == job.cameras.end())
                claim(job.saved_path(camera)); // Another shard's.
        if (updates_) {
            move_claimed(job);
            job.save_cameras(accepted_);
        }
        gallery_.add_section(job.number, job.source.name, figures, findings);
        const std::lock_guard lock(mutex_);
        checked_folders_.emplace(job.folder.generic_string());
        checked_folders_.emplace(job.saved_folder.generic_string());
    }

    // The shot of a camera that gave none stays behind, as surplus.
    void move_claimed(const MapJob& job) {
        const std::lock_guard lock(mutex_);
        std::vector<Viewpoint> cameras;
        for (const Viewpoint& camera : job.all_cameras)
            if (!unmatched_.contains(Name(job.saved_path(camera).generic_string()))) {
                cameras.push_back(camera);
                unmatched_.erase(Name(job.shot_path(camera).generic_string())); // It is replaced.
            }
        batch_.move_saved(job, cameras);
    }

    // Without saved cameras, nothing says whose shots were accepted while the input had one map. A
    // map that has none of its own shows them to be its by taking them again.
    std::optional<Path> claim_from_lone_map(const Path& name, const IndexedImage& image,
                                            const Palette& palette) {
        const Path path = accepted_ / name.filename();
        if (updates_ || !batch_.has_map_folders() || !is_regular_file(path) ||
            !map_signed_in(accepted_).empty() ||
            judge(path, image, palette, tolerance_).rule != nullptr)
            return std::nullopt;
        claim(name.filename());
        return path;
    }

    // Returns the shot's part of the report.
    std::string check_shot(const MapJob& job, const Viewpoint& camera, const IndexedImage& image,
                           Findings& findings) {
        const Palette& palette = job.subject.palette();
        const Path name = job.shot_path(camera);
        const Path difference_path = (output_ / name).replace_extension(".diff.png");
        std::optional<Path> accepted = claim(job.saved_path(camera));
        if (!accepted)
            accepted = claim_from_lone_map(name, image, palette);
        const Verdict verdict = accepted ? judge(*accepted, image, palette, tolerance_)
                                         : Verdict{&shot_missing, "has no accepted shot"};
        ++shots_;

        if (keeps_passes_ || (verdict.rule != nullptr && !updates_))
            write_file(output_ / name, write_png(image, palette));
        if (std::error_code ignored; verdict.difference.pixels.empty() || updates_)
            remove(difference_path, ignored); // An earlier run's would mislead.
        else
            write_file(difference_path, write_png(verdict.difference, difference_palette()));
        if (verdict.rule == nullptr)
            return gallery_.thumbnail(image, palette, camera.name);

        ++failures_;
        if (updates_)
            write_file(accepted.value_or(accepted_ / name), write_png(image, palette));
        else
            findings.push_back(
                {verdict.rule,
                 job.source.origin,
                 fmt::format("camera {} {}; see {}, and accept it with --update if it is right",
                             camera.name, verdict.what,
                             (verdict.difference.pixels.empty() ? output_ / name : difference_path)
                                 .generic_string()),
                 {object("camera", camera.name)}});
        if (verdict.difference.pixels.empty())
            return gallery_.thumbnail(image, palette, camera.name + ": new");
        return "<div class=\"gallery\" style=\"width:100%\">" +
               gallery_.thumbnail(verdict.before, verdict.before_palette,
                                  camera.name + ": before") +
               gallery_.thumbnail(image, palette, camera.name + ": after") +
               gallery_.thumbnail(verdict.difference, difference_palette(),
                                  camera.name + ": difference") +
               "</div>";
    }

    // A shot is surplus if its map was checked, or if no map of the input has its folder. Those of
    // a map that could not be read, or that is another shard's, are left alone.
    void settle_surplus(Findings& findings) {
        std::set<Name> map_folders;
        for (std::size_t map = 0; map < batch_.maps().size(); ++map) {
            map_folders.emplace(batch_.folder_of(map).generic_string());
            map_folders.emplace(batch_.saved_folder_of(map).generic_string());
        }
        for (const auto& [key, name] : unmatched_) {
            const Name folder(Path(name).parent_path().generic_string());
            if (!checked_folders_.contains(folder) &&
                (map_folders.contains(folder) || !batch_.answers_for_all_maps()))
                continue;
            // Cameras go only with their map, and fail no check.
            const bool is_shot = leaf_of(name) != saved_cameras_name;
            if (!is_shot &&
                (map_folders.contains(folder) || batch_.is_listed_camera_file(accepted_ / name)))
                continue;
            failures_ += is_shot ? 1 : 0;
            if (updates_) {
                // It may be a picture that someone put there, so it is moved rather than deleted.
                write_file(output_ / "removed" / name, read_file(accepted_ / name).bytes());
                remove(accepted_ / name);
                if (std::error_code not_empty; folder != Name())
                    remove((accepted_ / name).parent_path(), not_empty);
            } else if (is_shot) {
                findings.push_back(
                    {&shot_surplus,
                     {(accepted_ / name).generic_string()},
                     "no camera took this shot again; if its map or camera is gone for good, "
                     "take it out with --update"});
            }
        }
    }

    Path accepted_;
    Path output_;
    bool keeps_passes_;
    bool updates_;
    double tolerance_;
    Batch batch_;
    Gallery gallery_;
    std::mutex mutex_;
    std::map<Name, std::string> unmatched_; // Camera files, and shots not yet claimed.
    std::vector<Origin> claimed_;
    std::set<Name> checked_folders_;
    std::atomic<std::size_t> shots_ = 0;
    std::atomic<std::size_t> failures_ = 0;
};

} // namespace

cli::Command check_command() {
    return {
        .name = "check",
        .summary = "Take the shots again, and fail if they differ from accepted ones",
        .example = "render-verify check MYMOD.GRP --against shots -o new-shots --report shots.html",
        .options = batch_options(
            {against_option, tolerance_option, update_option, check_output, cli::report_option}),
        .run = [](const cli::Arguments& arguments) { return ShotCheck(arguments).run(arguments); }};
}

} // namespace mw::shots
