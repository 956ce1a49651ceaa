#include "commands.hpp"
#include "options.hpp"

#include "base/text.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option pack_output =
    cli::output_option("FILE", "The archive: a ZIP if it ends in .zip or .pk3, otherwise a GRP");

constexpr cli::Option only_changed_option{
    "--only-changed", "", "Leave out each file that --base has with the same bytes"};

Report run_pack(const cli::Arguments& arguments) {
    const std::string output = arguments.text(pack_output);
    Report report{.summary = fmt::format("did not write {}", output)};
    build::PackSources sources = pack_sources(arguments);
    sources.only_changed = arguments.has(only_changed_option);
    const std::vector<std::string> names =
        build::pack(sources, output, arguments.has(cli::force_option), cli::mod_options(arguments),
                    report.findings);
    if (has_errors(report.findings))
        return report;
    report.summary = fmt::format("packed {} into {}", counted(names.size(), "file"), output);
    report.data = {{"files", Value::List(names.begin(), names.end())}};
    return report;
}

} // namespace

cli::Command pack_command() {
    return {"pack",
            "Pack folders and files into a GRP or ZIP",
            "grptool pack mymod -o MYMOD.GRP",
            {sources_argument, pack_output, cli::ignore_option, follow_links_option,
             only_changed_option, cli::base_option, cli::palette_option},
            run_pack};
}

} // namespace mw::grptool
