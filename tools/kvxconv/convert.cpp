#include "base/text.hpp"
#include "commands.hpp"
#include "destinations.hpp"
#include "edits.hpp"
#include "game_colours.hpp"
#include "output.hpp"
#include "rules.hpp"

#include <atomic>
#include <utility>

namespace mw::kvxconv {

const Rule models_left_out{
    "models-left-out", Severity::warning, "A MagicaVoxel file has models that were not converted",
    "Only what is visible in the first frame goes into the output. --split writes every model to "
    "a file of its own, and --model picks one."};

const Rule colours_reduced{
    "colours-reduced", Severity::note, "A KV6 had more colours than a palette holds",
    "The most alike were merged. With --base or --palette they are matched to the game's instead."};

namespace {

using voxel::Model;
using voxel::ModelFile;

constexpr cli::Option converted_option =
    cli::output_option("PATH", "The new file or, for several models, a folder");
constexpr cli::Option rebuild_option{
    "--rebuild", "", "Make a KVX's slabs, face bits and mip levels anew even if nothing is edited"};
constexpr cli::Option keep_indices_option{
    "--keep-indices", "", "Swap in the game's palette without matching colours to it"};
constexpr cli::Option model_option{"--model", "N",
                                   "Take only the Nth model or frame of a MagicaVoxel file"};
constexpr cli::Option split_option{
    "--split", "", "Write each model or frame of a MagicaVoxel file as NAME-1, NAME-2 and so on"};

bool is_folder_output(const Inputs& inputs, const Path& output) {
    std::error_code ignored;
    if (inputs.is_batch() && voxel::format_named_by(output.string()) &&
        !is_directory(output, ignored))
        fail(Origin{output.string()}, "the output for several models must be a folder");
    return inputs.is_batch() || is_directory(output, ignored) || !output.has_filename();
}

// Whether its indices could be those of a game, which is so if it is or came from a Build format.
bool may_have_game_palette(const ModelFile& file) {
    return file.scene() != nullptr ? file.scene()->pivot.has_value() : file.has_palette();
}

class Conversion {
public:
    explicit Conversion(const cli::Arguments& arguments)
        : inputs_(find_inputs(arguments)), output_(arguments.path(converted_option)),
          into_folder_(is_folder_output(inputs_, output_)),
          writer_(arguments, into_folder_ ? Path() : output_),
          destinations_(inputs_, output_, into_folder_ ? info_of(writer_.format()).extension : ""),
          edits_(arguments), game_(requested_game_colours(arguments)),
          only_model_(arguments.integer(model_option, 1, INT32_MAX)),
          split_(arguments.has(split_option)), rebuild_(arguments.has(rebuild_option)),
          keep_indices_(arguments.has(keep_indices_option)) {
        if (keep_indices_ && !game_)
            fail("{} needs the game's palette: pass --base or --palette", keep_indices_option.name);
        if (split_ && only_model_)
            fail("pass {} or {}, not both", split_option.name, model_option.name);
    }

    Report run(int threads) {
        Report report;
        report.findings = for_each_input(
            inputs_, threads, [this](std::size_t number) { return convert(number); },
            !inputs_.is_batch());
        if (inputs_.is_batch() || !edits_.pivot_table().find(inputs_.models[0].name()))
            append(report.findings, edits_.pivot_table().unused_rows(inputs_.models));
        report.data = {{"inputs", inputs_.models.size()}, {"written", written_.load()}};
        report.summary =
            fmt::format("wrote {} from {}",
                        counted(written_, fmt::format("{} file", info_of(writer_.format()).title)),
                        counted(inputs_.models.size(), "input"));
        report.target = writer_.target().name;
        return report;
    }

private:
    Findings convert(std::size_t number) {
        const ModelFile file(inputs_.models[number].read(), game_ ? &*game_ : nullptr);
        const Origin& origin = file.blob().origin();
        const std::size_t models = file.scene() != nullptr ? file.scene()->shapes.size() : 1;
        if (only_model_ && std::size_t(*only_model_) > models)
            fail(origin, "it has {}, so there is no number {}", counted(models, "model"),
                 *only_model_);
        if (models == 1 || !(split_ || only_model_))
            return convert_whole(file, number);
        if (only_model_)
            return convert_part(file, number, *only_model_, 0);

        Findings findings;
        for (std::size_t part = 1; part <= models; ++part)
            append(findings, convert_part(file, number, part, part));
        return findings;
    }

    Findings convert_whole(const ModelFile& file, std::size_t number) {
        if (Findings clash = destinations_.check(number); !clash.empty())
            return clash;
        const ArchivedFile& input = inputs_.models[number];
        const Path path = destinations_.path_of(number);
        const bool may_copy = file.format() == writer_.format() && !rebuild_;
        if (may_copy && !game_ && !edits_.concern(input.name()))
            return counting(writer_.copy(file, path));

        Model model = file.model();
        const bool changed = edit(model, input) || (game_ && !file.has_palette());
        if (may_copy && !changed)
            return counting(writer_.copy(file, path));
        Findings findings = write(model, file, path);
        if (const std::size_t left = file.scene() != nullptr ? file.scene()->unplaced_shapes() : 0)
            findings.push_back(
                {&models_left_out, input.origin(),
                 fmt::format("left out {} of its {} models, as hidden or later frames; pass "
                             "--split to write them all, or --model to pick one",
                             left, file.scene()->shapes.size())});
        return findings;
    }

    Findings convert_part(const ModelFile& file, std::size_t number, std::size_t part,
                          std::size_t suffix) {
        if (Findings clash = destinations_.check(number, suffix); !clash.empty())
            return clash;
        Model model = model_of(*file.scene(), part - 1);
        edit(model, inputs_.models[number]);
        return write(model, file, destinations_.path_of(number, suffix));
    }

    // Returns whether the model changed.
    bool edit(Model& model, const ArchivedFile& input) const {
        const bool reshaped = edits_.apply(model, input.name(), input.origin());
        const bool recoloured = keep_indices_
                                    ? std::exchange(model.palette, game_->palette) != game_->palette
                                    : game_ && match_to_game(model, *game_) > 0;
        return reshaped || recoloured;
    }

    Findings write(const Model& model, const ModelFile& file, const Path& path) {
        const Origin& origin = file.blob().origin();
        Findings findings = counting(writer_.write(model, origin, path));
        if (game_ || has_errors(findings))
            return findings;
        if (!file.exact_colours())
            findings.push_back({&colours_reduced, origin, "its colours were reduced to 255"});
        if (!may_have_game_palette(file))
            append(findings, writer_.warn_of_unmatched_colours(origin));
        return findings;
    }

    Findings counting(Findings of_writing) {
        written_ += has_errors(of_writing) ? 0 : 1;
        return of_writing;
    }

    Inputs inputs_;
    Path output_;
    bool into_folder_;
    ModelWriter writer_;
    Destinations destinations_;
    Edits edits_;
    std::optional<voxel::GameColours> game_;
    std::optional<int> only_model_;
    bool split_;
    bool rebuild_;
    bool keep_indices_;
    std::atomic<std::size_t> written_ = 0;
};

Report run_convert(const cli::Arguments& arguments) {
    return Conversion(arguments).run(arguments.jobs());
}

} // namespace

cli::Command convert_command() {
    return {"convert", "Convert and edit models: KVX, KV6, MagicaVoxel and SLAB6 VOX",
            "kvxconv convert barrel.vox -o barrel.kvx --base DUKE3D.GRP --crop",
            with_edit_options({models_argument, converted_option, to_option, cli::target_option,
                               cli::base_option, cli::palette_option, full_bright_option,
                               keep_indices_option, rebuild_option, model_option, split_option}),
            run_convert};
}

} // namespace mw::kvxconv
