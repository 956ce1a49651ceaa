#include "commands.hpp"
#include "sources.hpp"

#include "archive/write.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option pack_output =
    cli::output_option("FILE", "The archive: a ZIP if it ends in .zip or .pk3, otherwise a GRP");

ArchiveKind kind_to_pack(const std::string& output) {
    for (const std::string_view extension : {".wad", ".ssi", ".rff", ".7z", ".pk7"})
        if (has_extension(output, extension))
            fail(Origin{output}, "pack writes GRP and ZIP archives, not {} files", extension);
    const bool zip = has_extension(output, ".zip") || has_extension(output, ".pk3");
    return zip ? ArchiveKind::zip : ArchiveKind::grp;
}

Report run_pack(const cli::Arguments& arguments) {
    const std::string output = arguments.text(pack_output);
    const ArchiveKind kind = kind_to_pack(output);
    Report report;
    const Archive archive =
        Archive::gather(output, kind, gather_sources(arguments, output, kind, report.findings));
    if (has_errors(report.findings)) {
        report.summary = fmt::format("did not write {}", output);
        return report;
    }
    write_archive(archive);

    Value::List names;
    for (const Entry& entry : archive.entries())
        names.emplace_back(entry.name);
    report.summary = fmt::format("packed {} into {}", counted(names.size(), "file"), output);
    report.data = {{"files", std::move(names)}};
    return report;
}

} // namespace

cli::Command pack_command() {
    return {
        "pack",
        "Pack folders and files into a GRP or ZIP",
        "grptool pack mymod -o MYMOD.GRP",
        {sources_argument, pack_output, cli::ignore_option, cli::base_option, cli::palette_option},
        run_pack};
}

} // namespace mw::grptool
