#include "commands.hpp"
#include "vswap_art.hpp"

#include "base/output_folder.hpp"
#include "base/text.hpp"
#include "game/buildeng/art_source/assembly.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option art_folder_argument{
    "DIR", "", "PNGs named for their tiles, with or without a tiles.toml", cli::Role::input,
    cli::Count::one};
constexpr cli::Option built_art_output = cli::output_option("DIR", "The folder for the ART files");

void refuse_base_as_output(const LoadOrder& base, const Path& folder,
                           std::span<const std::string> paths) {
    for (const Archive& archive : base.archives())
        for (const std::string& path : paths)
            if (const Entry* old = archive.find(path);
                old != nullptr && same_file(archive.path(), folder))
                fail(archive.origin(*old),
                     "this is part of --base, so it cannot also be the output");
}

Report run_art_build(const cli::Arguments& arguments) {
    const Archive source = Archive::open(arguments.path(art_folder_argument));
    const Path folder = arguments.path(built_art_output);
    if (builds_vswap(source, arguments))
        return build_vswap(source, folder, arguments);
    Report report;
    const build::BuiltArt built = build::build_art(
        source, source, {arguments.base(), arguments.path(cli::palette_option), arguments.jobs()},
        report.findings);
    if (has_errors(report.findings)) {
        report.summary = "wrote nothing";
        return report;
    }
    if (built.files.empty())
        fail(Origin{source.path().string()}, "it holds no tiles: no PNG named for a tile, such as "
                                             "0012.png, and no [[art]] in a tiles.toml");

    std::vector<std::string> paths;
    for (const NamedFile& file : built.files)
        paths.push_back(file.name);
    refuse_base_as_output(arguments.base(), folder, paths);
    check_room(folder, paths, source.path(), true);
    for (const NamedFile& file : built.files)
        write_file(folder / file.name, std::get<Blob>(file.contents).bytes());
    report.data = {{"files", Value::List(paths.begin(), paths.end())}, {"tiles", built.tiles}};
    report.summary = fmt::format("built {} from {} into {}", listed(paths, 3),
                                 counted(built.tiles, "PNG"), folder.string());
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
