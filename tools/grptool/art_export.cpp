#include "commands.hpp"
#include "options.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/export.hpp"
#include "game/wolf/wall_pngs.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option export_output =
    cli::output_option("DIR", "The folder for the PNGs and tiles.toml");

Report run_art_export(const cli::Arguments& arguments) {
    const Archive input = Archive::open_any(arguments.path(art_argument));
    const ModOptions options = cli::mod_options(arguments);
    const OutputFolder output = output_folder(arguments, export_output);
    Report report;
    if (wolf::holds_vswap(input)) {
        const auto [vswap, pages] = wolf::export_walls(input, options, output, report.findings);
        report.data = {{"pages", pages}};
        report.summary = fmt::format("exported {} of {} into {}", counted(pages, "page"), vswap,
                                     output.path.string());
        return report;
    }
    const std::vector<build::NamedArt> files = build::art_to_show(input, options, report.findings);
    const std::size_t tiles =
        build::export_art(files, build::palette_to_show(input, options, report.findings), output);
    report.data = {{"tiles", tiles}};
    report.summary = fmt::format("exported {} of {} into {}", counted(tiles, "tile"),
                                 counted(files.size(), "ART file"), output.path.string());
    return report;
}

} // namespace

cli::Command art_export_command() {
    return {"export",
            "Write each tile or VSWAP wall as a PNG, with a tiles.toml of offsets and animation",
            "grptool art export TILES014.ART --base DUKE3D.GRP -o art",
            {art_argument, export_output, cli::base_option, cli::palette_option, cli::ignore_option,
             cli::wolf_limit_option},
            run_art_export};
}

} // namespace mw::grptool
