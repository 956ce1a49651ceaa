#include "voxel/convert/rules.hpp"

namespace mw::voxel {

const Rule colour_merged{
    "colour-merged", Severity::warning, "The output format cannot hold palette index 255.",
    "Both kinds of VOX have 255 colours, so voxels of index 255 took the nearest other one."};

const Rule colours_not_matched{
    "colours-not-matched", Severity::warning, "A KVX was written without the game's palette.",
    "Build's software renderer takes a voxel's index as one of the game's palette. Unless the "
    "model was painted with that palette, pass --base or --palette."};

const Rule colours_reduced{
    "colours-reduced", Severity::note,
    "A KV6, a PNG or a sheet of models had more colours than a palette holds.",
    "The most alike were merged. With --base or --palette they are matched to the game's instead."};

const Rule models_left_out{
    "models-left-out", Severity::warning, "A MagicaVoxel file has models that were left out.",
    "Only what is visible in the first frame is taken. With convert, --split writes every model "
    "to a file of its own, and --model picks one."};

const Rule output_clash{
    "output-clash", Severity::error,
    "A model's output would replace an input, another output or a file with work in it.",
    "The model was not converted. Rename one of the files, or write to another folder. --force "
    "replaces any file that is not an input."};

const Rule pivot_for_no_model{
    "pivot-for-no-model", Severity::warning, "A row of the pivot table names none of the models.",
    "If the name is mistyped, the model that was meant keeps its old pivot."};

const Rule pivot_lost{"pivot-lost", Severity::warning, "The output format cannot hold the pivot.",
                      "SLAB6's VOX has no pivot, and its readers assume the centre. KVX, KV6 and "
                      "MagicaVoxel files keep it."};

namespace {

constexpr const Rule* rules_of_conversion[] = {
    &output_clash,    &models_left_out, &pivot_lost,         &pivot_for_no_model,
    &colours_reduced, &colour_merged,   &colours_not_matched};

} // namespace

const RuleGroup conversion_rules{"Converting voxel models", rules_of_conversion};

} // namespace mw::voxel
