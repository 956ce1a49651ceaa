#include "commands.hpp"

#include "base/output_folder.hpp"

#include "base/text.hpp"
#include "packs/export.hpp"

namespace mw::wadtex {
namespace {

constexpr cli::Option exported_output = cli::output_option("DIR", "The folder to fill");

Report run_export(const cli::Arguments& arguments) {
    const ModOptions options = cli::mod_options(arguments);
    const auto mod = doom::open_packs(arguments.paths(pack_argument), options);
    const doom::ExportedPack pack = export_pack(*mod, options.palette, options.jobs);
    if (has_errors(pack.findings))
        return {.findings = pack.findings, .summary = "nothing was written"};
    std::vector<PlannedFile> files;
    files.reserve(pack.files.size());
    for (const doom::ExportedFile& file : pack.files)
        files.push_back({file.path, [&file] { return file.bytes; }});
    export_files(files,
                 {arguments.path(exported_output), arguments.has(cli::force_option), options.jobs});
    return {.findings = pack.findings,
            .data = {{"textures", pack.textures}, {"patches", pack.patches}, {"flats", pack.flats}},
            .summary = fmt::format(
                "exported {}, {}, {} and {} to {}{}", counted(pack.textures, "texture"),
                counted(pack.patches, "patch", "patches"), counted(pack.flats, "flat"),
                counted(pack.other_lumps, "other lump"), arguments.text(exported_output),
                pack.is_iwad ? "; the IWAD's sprites, sounds and maps were left out" : "")};
}

} // namespace

cli::Command export_command() {
    return {"export",
            "Write a pack out as PNGs and texts that `build` takes",
            "wadtex export GOTHIC.WAD --base DOOM2.WAD -o gothic",
            {pack_argument, exported_output, cli::base_option, cli::palette_option},
            run_export};
}

} // namespace mw::wadtex
