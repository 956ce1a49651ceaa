#include "options.hpp"

#include "cli/mod_options.hpp"
#include "cli/progress.hpp"
#include "game/voxels/game_colours.hpp"

namespace mw::kvxconv {
namespace {

constexpr cli::Option crop_to_option{"--crop-to", "X0,Y0,Z0,X1,Y1,Z1",
                                     "Keep the voxels from one corner to the other, inclusive"};
constexpr cli::Option crop_option{"--crop", "", "Cut away the empty space around the model"};
constexpr cli::Option turn_option{"--turn", "[AXIS:]DEGREES",
                                  "Quarter turns, clockwise from above: 90, or x:-90. Repeatable",
                                  cli::Role::setting, cli::Count::any};
constexpr cli::Option mirror_option{"--mirror", "AXIS", "Reverse x, y or z. Repeatable",
                                    cli::Role::setting, cli::Count::any};
constexpr cli::Option pivot_option{
    "--pivot", "X,Y,Z",
    "The new pivot, in voxels from the top left back corner; or centre or base"};
constexpr cli::Option pivots_option{
    "--pivots", "FILE", "A table of model names and pivots; it beats --pivot", cli::Role::input};

template <typename Parse>
auto parsed(const cli::Option& option, std::string_view text, Parse parse,
            std::string_view wanted) {
    const auto value = parse(text);
    if (!value)
        fail_usage(option.name, "{} takes {}, not \"{}\"", option.name, wanted, text);
    return *value;
}

} // namespace

std::vector<cli::Option> with_edit_options(std::vector<cli::Option> options) {
    options.insert(options.end(), {crop_to_option, crop_option, turn_option, mirror_option,
                                   pivot_option, pivots_option});
    return options;
}

voxel::Edits requested_edits(const cli::Arguments& arguments) {
    voxel::Edits edits{.crop = arguments.has(crop_option)};
    if (arguments.has(crop_to_option))
        edits.crop_to = parsed(crop_to_option, arguments.text(crop_to_option), voxel::parse_corners,
                               fmt::format("six whole numbers from 0 to {}", voxel::max_side));
    for (const std::string& turn : arguments.texts(turn_option))
        edits.placement = edits.placement.then(parsed(turn_option, turn, voxel::parse_turn,
                                                      "a multiple of 90 degrees about x, y or z"));
    for (const std::string& axis : arguments.texts(mirror_option))
        edits.placement =
            edits.placement.then(parsed(mirror_option, axis, voxel::parse_mirroring, "x, y or z"));
    if (arguments.has(pivot_option))
        edits.pivot = parsed(pivot_option, arguments.text(pivot_option), voxel::parse_pivot_choice,
                             "X,Y,Z, centre or base");
    if (arguments.has(pivots_option))
        edits.pivots = voxel::PivotTable(read_file(arguments.path(pivots_option)));
    return edits;
}

voxel::OutputFormat requested_format(const cli::Arguments& arguments, const Path& file) {
    using voxel::Format;
    // In the order of Format, and then another word for magica.
    constexpr std::string_view names[] = {"kvx", "kv6", "magica", "slab6", "vox"};
    const std::optional<Format> named = voxel::format_named_by(file.string());
    std::optional<Format> asked = arguments.choice<Format>(to_option, names);
    if (asked > Format::slab6)
        asked = Format::magica;
    if (!asked && !named && !file.empty())
        fail(Origin{file.string()}, "name the output .kvx, .kv6 or .vox, or pass --to");
    if (asked && named && info_of(*asked).extension != info_of(*named).extension)
        fail(Origin{file.string()}, "--to {} writes {} files", arguments.text(to_option),
             info_of(*asked).extension);
    return {asked.value_or(named.value_or(Format::kvx)), &voxel_target(arguments),
            arguments.requested_target() != nullptr};
}

const Target& voxel_target(const cli::Arguments& arguments) {
    const Target* requested = arguments.requested_target();
    const bool is_doom = requested != nullptr && requested->family == Family::doom;
    return arguments.target(is_doom ? Family::doom : Family::build);
}

std::optional<voxel::GameColours> requested_game_colours(const cli::Arguments& arguments) {
    const ModOptions game = cli::mod_options(arguments);
    if (game.palette.empty() && game.base.empty())
        return std::nullopt;
    return voxel::game_colours(game, voxel_target(arguments), arguments.has(full_bright_option));
}

voxel::Workers workers_for(const cli::Arguments& arguments) {
    return {arguments.jobs(), cli::progress_bar};
}

} // namespace mw::kvxconv
