#include "commands.hpp"

#include "game/doom/source/conversion.hpp"
#include "image/png_output.hpp"
#include "packs/listing.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option sheet_output = cli::output_option("SHEET.png", "The contact sheet");

Report run_sheet(const cli::Arguments& arguments) {
    const ModOptions options = cli::mod_options(arguments);
    const Path output = arguments.path(sheet_output);
    const auto mod = doom::open_packs(arguments.paths(pack_argument), options, output);
    const doom::PackListing listing(*mod);
    if (listing.entries().empty())
        fail(Origin{arguments.text(pack_argument)}, "it has no textures or flats of its own");
    const Palette palette = palette_for(mod->textures(), options.palette);
    const Bytes png =
        write_png(listing.sheet(palette, options.jobs), palette, {.rows_repeat = false});
    check_output(output, arguments.has(cli::force_option), loss_of_png);
    write_file(output, png);
    return {.summary = fmt::format("drew {} on {}", listing.tally(), output.string()),
            .target = std::string(mod->target().name)};
}

} // namespace

cli::Command sheet_command() {
    return {
        "sheet",
        "Draw a labelled contact sheet of what `list` lists",
        "wadtex sheet GOTHIC.WAD --base DOOM2.WAD -o gothic.png",
        {pack_argument, sheet_output, cli::base_option, cli::palette_option, cli::target_option},
        run_sheet};
}

} // namespace mw::wadtex
