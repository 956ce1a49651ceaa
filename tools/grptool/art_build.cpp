#include "commands.hpp"
#include "options.hpp"

#include "base/text.hpp"
#include "game/buildeng/art_source/export.hpp"
#include "game/buildeng/art_source/manifest.hpp"
#include "game/wolf/wall_pngs.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option art_folder_argument{
    "DIR", "", "PNGs named for their tiles, with or without a tiles.toml", cli::Role::input,
    cli::Count::one};
constexpr cli::Option built_art_output = cli::output_option("DIR", "The folder for the ART files");

Report run_art_build(const cli::Arguments& arguments) {
    const Archive source = Archive::open(arguments.path(art_folder_argument));
    const ModOptions options = cli::mod_options(arguments);
    const OutputFolder output = output_folder(arguments, built_art_output);
    Report report;
    const auto sum_up = [&](std::span<const std::string> files, const char* key, std::size_t pngs) {
        report.data = {{"files", Value::List(files.begin(), files.end())}, {key, pngs}};
        report.summary = fmt::format("built {} from {} into {}", listed(files, 3),
                                     counted(pngs, "PNG"), output.path.string());
    };
    if (source.find(build::manifest_name) == nullptr && wolf::lies_over_vswap(source, options)) {
        const auto built = wolf::write_built_vswap(source, options, output, report.findings);
        sum_up({&built.name, 1}, "pngs", built.pngs);
    } else {
        const auto built = build::write_built_art(source, options, output, report.findings);
        sum_up(built.files, "tiles", built.pngs);
    }
    if (has_errors(report.findings))
        return {.findings = std::move(report.findings), .summary = "wrote nothing"};
    return report;
}

} // namespace

cli::Command art_build_command() {
    return {"build",
            "Build ART files, or a VSWAP, from a folder of PNGs",
            "grptool art build art -o build --base DUKE3D.GRP",
            {art_folder_argument, built_art_output, cli::base_option, cli::palette_option,
             cli::wolf_limit_option},
            run_art_build};
}

} // namespace mw::grptool
