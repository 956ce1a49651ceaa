#include "voxel/convert/conversion.hpp"

#include "base/text.hpp"
#include "voxel/convert/rules.hpp"

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/iota.hpp>

#include <utility>

namespace mw::voxel {
namespace {

int model_count(const ModelFile& file) {
    return file.scene() != nullptr ? static_cast<int>(file.scene()->shapes.size()) : 1;
}

// Whether its indices could be those of a game, which is so if it is or came from a Build format.
bool may_have_game_palette(const ModelFile& file) {
    return file.scene() != nullptr ? file.scene()->pivot.has_value() : file.has_palette();
}

// Returns whether the model changed.
bool edit_and_recolour(Model& model, const ModelFile& file, std::string_view name,
                       const ConvertOptions& options) {
    const bool reshaped = options.edits.apply(model, name, file.blob().origin());
    if (!options.game)
        return reshaped;
    const Palette& palette = options.game->palette;
    const bool recoloured = options.keep_indices ? std::exchange(model.palette, palette) != palette
                                                 : match_to_game(model, *options.game) > 0;
    return reshaped || recoloured || !file.has_palette();
}

EncodedModel encode_from(const ModelFile& file, const Model& model, const ConvertOptions& options) {
    const Origin& origin = file.blob().origin();
    EncodedModel encoded = encode(model, origin, options.output);
    if (encoded.file && !options.game)
        append(encoded.findings, check_own_colours(origin, options.output, !file.exact_colours(),
                                                   may_have_game_palette(file)));
    return encoded;
}

EncodedModel convert_whole(const ModelFile& file, std::string_view name,
                           const ConvertOptions& options) {
    const bool may_copy = file.format() == options.output.format && !options.rebuild;
    if (may_copy && !options.game && !options.edits.concern(name))
        return copy_of(file, options.output);
    Model model = file.model();
    if (!edit_and_recolour(model, file, name, options) && may_copy)
        return copy_of(file, options.output);
    EncodedModel encoded = encode_from(file, model, options);
    append(encoded.findings, check_all_models_taken(file));
    return encoded;
}

} // namespace

std::vector<int> parts_of(const ModelFile& file, const ConvertOptions& options) {
    if (!options.split || model_count(file) == 1)
        return {0};
    return ranges::views::closed_iota(1, model_count(file)) | ranges::to<std::vector>;
}

EncodedModel convert_model(const ModelFile& file, std::string_view name,
                           const ConvertOptions& options, int part) {
    const int number = options.only_model.value_or(part);
    if (number > model_count(file))
        fail(file.blob().origin(), "it has {}, so there is no number {}",
             counted(model_count(file), "model"), number);
    if (number == 0 || model_count(file) == 1)
        return convert_whole(file, name, options);

    Model model = model_of(*file.scene(), number - 1);
    edit_and_recolour(model, file, name, options);
    EncodedModel encoded = encode_from(file, model, options);
    for (Finding& finding : encoded.findings)
        finding.objects.push_back(object("model", number));
    return encoded;
}

Findings check_all_models_taken(const ModelFile& file) {
    const std::size_t left = file.scene() != nullptr ? file.scene()->unplaced_shapes() : 0;
    if (left == 0)
        return {};
    return {{.rule = &models_left_out,
             .origin = file.blob().origin(),
             .message = fmt::format("left out {} of its {} models, as hidden or later frames; "
                                    "convert with --split writes them all, and --model picks one",
                                    left, model_count(file)),
             .amount = left}};
}

} // namespace mw::voxel
