#include "commands.hpp"

#include "game/buildeng/grpinfo_file.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option described_argument{"ARCHIVE", "", "The add-on: a GRP, SSI or ZIP",
                                         cli::Role::input, cli::Count::one};
constexpr cli::Option grpinfo_output = cli::output_option(
    "FILE", "Where to write (default: beside the archive, as .grpinfo)", cli::Count::optional);
constexpr cli::Option title_option{"--name", "TEXT", "The name in EDuke32's list of games"};
constexpr cli::Option rts_option{"--rts", "FILE", "Its RTS file"};
constexpr cli::Option dependency_option{
    "--dependency", "GAME",
    "What it needs: an archive, a CRC, a symbol such as DUKE13_CRC, or none (default: DUKE15_CRC)"};

Report run_grpinfo(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(described_argument));
    const Path output = arguments.has(grpinfo_output)
                            ? arguments.path(grpinfo_output)
                            : Path(archive.path()).replace_extension(".grpinfo");
    const build::GrpInfoOptions options{.name = arguments.text(title_option),
                                        .script = arguments.text(cli::root_con_option),
                                        .def = arguments.text(cli::root_def_option),
                                        .rts = arguments.text(rts_option),
                                        .dependency = arguments.text(dependency_option)};
    Report report;
    const build::GrpInfoFile file = build::write_grpinfo(
        archive, options, output, arguments.has(cli::force_option), report.findings);
    report.data = {{"size", file.size}, {"crc32", fmt::format("{:08x}", file.crc)}};
    report.summary = fmt::format("wrote {} for {} bytes with CRC 0x{:08X}", output.string(),
                                 file.size, file.crc);
    return report;
}

} // namespace

cli::Command grpinfo_command() {
    return {"grpinfo",
            "Write the .grpinfo that puts an add-on in EDuke32's list of games",
            "grptool grpinfo MYMOD.GRP --name 'My Mod' --script MYMOD.CON -o mymod.grpinfo",
            {described_argument, grpinfo_output, title_option, cli::root_con_option,
             cli::root_def_option, rts_option, dependency_option},
            run_grpinfo};
}

} // namespace mw::grptool
