#include "commands.hpp"

#include "base/text.hpp"
#include "packs/build.hpp"
#include "packs/output.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option folder_argument{"DIR", "",
                                      "A DeuTex or DoomMake tree, or a folder of PNGs and texts",
                                      cli::Role::input, cli::Count::one};
constexpr cli::Option built_output = cli::output_option("PACK.wad", "The pack: a WAD, or a PK3");
constexpr cli::Option wadinfo_option{"--wadinfo", "FILE",
                                     "DeuTex's list, if it is not the folder's wadinfo.txt"};

Report run_build(const cli::Arguments& arguments) {
    const ModOptions options = cli::mod_options(arguments);
    const Path folder = arguments.path(folder_argument);
    const Path output = arguments.path(built_output);
    const auto base = doom::open_packs({}, options, output);
    const doom::BuiltPack built =
        build_pack(doom::open_without(folder, output), *base,
                   {arguments.path(wadinfo_option), options.palette, options.jobs}, output);
    Report report{.findings = built.findings,
                  .summary = "nothing was written",
                  .target = std::string(base->target().name)};
    if (has_errors(report.findings))
        return report;
    save_pack(built.file, {arguments.has(cli::force_option), {folder}}, report.findings);

    const std::size_t patches = built.source.pack.count(doom::Section::patches);
    const std::size_t flats = built.source.pack.count(doom::Section::flats);
    report.data = {{"textures", built.source.textures}, {"patches", patches}, {"flats", flats}};
    report.summary = fmt::format("built {}: {}, {}, {}", output.string(),
                                 counted(built.source.textures, "texture"),
                                 counted(patches, "patch", "patches"), counted(flats, "flat"));
    return report;
}

} // namespace

cli::Command build_command() {
    return {"build",
            "Make a pack from a folder of pictures and texts",
            "wadtex build gothic --base DOOM2.WAD -o GOTHIC.WAD",
            {folder_argument, built_output, wadinfo_option, cli::base_option, cli::palette_option,
             cli::target_option},
            run_build};
}

} // namespace mw::wadtex
