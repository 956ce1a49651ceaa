#include "commands.hpp"
#include "options.hpp"

#include "archive/extract.hpp"
#include "archive/selection.hpp"
#include "base/text.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option extracted_names = names_argument(cli::Count::any);
constexpr cli::Option extract_output = cli::output_option("DIR", "The folder to unpack into");

Report run_extract(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(archive_argument), FinderFiles::shown);
    const auto entries = select_entries(archive, arguments.texts(extracted_names));
    const OutputFolder output = output_folder(arguments, extract_output);
    Report report;
    Value::List written;
    for (const auto& [entry, path] : extract(archive, entries, output, report.findings))
        written.emplace_back(Value::Object{{"name", entry->name}, {"path", path}});
    report.summary =
        fmt::format("extracted {} into {}", counted(written.size(), "file"), output.path.string());
    report.data = {{"files", std::move(written)}};
    return report;
}

} // namespace

cli::Command extract_command() {
    return {"extract",
            "Unpack an archive, or some of its entries, into a folder",
            "grptool extract DUKE3D.GRP '*.CON' -o scripts",
            {archive_argument, extracted_names, extract_output},
            run_extract};
}

} // namespace mw::grptool
