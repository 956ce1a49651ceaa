#include "commands.hpp"

#include "game/buildeng/manifests/grpinfo_file.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option described_argument{"ARCHIVE", "", "The add-on: a GRP, SSI or ZIP",
                                         cli::Role::input, cli::Count::optional};
constexpr cli::Option grpinfo_output = cli::output_option(
    "FILE", "Where to write (default: beside the archive, as .grpinfo)", cli::Count::optional);
constexpr cli::Option title_option{"--name", "TEXT", "The name in EDuke32's list of games"};
constexpr cli::Option rts_option{"--rts", "FILE", "Its RTS file"};
constexpr cli::Option dependency_option{
    "--dependency", "GAME",
    "What it needs: an archive, a CRC, a symbol such as DUKE13_CRC, or none (default: DUKE15_CRC)"};

constexpr cli::Option update_option{
    "--update", "FILE", "Refresh the size and CRC in this .grpinfo, and change nothing else",
    cli::Role::writes};

Report report_on(const build::GrpInfoFile& file, std::string_view done, const Path& path) {
    Report report;
    report.data = {{"size", file.size}, {"crc32", fmt::format("{:08x}", file.crc)}};
    report.summary = fmt::format("{} {} for {} bytes with CRC 0x{:08X}", done, path.string(),
                                 file.size, file.crc);
    return report;
}

Report run_update(const cli::Arguments& arguments) {
    for (const cli::Option* other :
         {&grpinfo_output, &title_option, &rts_option, &dependency_option})
        if (arguments.has(*other))
            fail_usage("--update", "--update changes only the size and CRC, so it takes no {}",
                       other->name);
    const Path grpinfo = arguments.path(update_option);
    const Archive archive =
        Archive::open(arguments.has(described_argument) ? arguments.path(described_argument)
                                                        : build::archive_described_by(grpinfo));
    return report_on(build::update_grpinfo(archive, grpinfo), "updated", grpinfo);
}

Report run_grpinfo(const cli::Arguments& arguments) {
    if (arguments.has(update_option))
        return run_update(arguments);
    if (!arguments.has(described_argument))
        fail_usage({}, "name the archive, or a .grpinfo with --update");
    const Archive archive = Archive::open(arguments.path(described_argument));
    const Path output = arguments.has(grpinfo_output)
                            ? arguments.path(grpinfo_output)
                            : Path(archive.path()).replace_extension(".grpinfo");
    const build::GrpInfoOptions options{.name = arguments.text(title_option),
                                        .script = arguments.text(cli::root_con_option),
                                        .def = arguments.text(cli::root_def_option),
                                        .rts = arguments.text(rts_option),
                                        .dependency = arguments.text(dependency_option)};
    Findings findings;
    Report report = report_on(
        build::write_grpinfo(archive, options, output, arguments.has(cli::force_option), findings),
        "wrote", output);
    report.findings = std::move(findings);
    return report;
}

} // namespace

cli::Command grpinfo_command() {
    return {"grpinfo",
            "Write the .grpinfo that puts an add-on in EDuke32's list of games",
            "grptool grpinfo MYMOD.GRP --name 'My Mod' --script MYMOD.CON -o mymod.grpinfo",
            {described_argument, grpinfo_output, title_option, cli::root_con_option,
             cli::root_def_option, rts_option, dependency_option, update_option},
            run_grpinfo};
}

} // namespace mw::grptool
