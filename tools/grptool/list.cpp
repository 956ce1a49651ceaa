#include "commands.hpp"
#include "options.hpp"

#include "archive/folder.hpp"
#include "archive/selection.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace mw::grptool {
namespace {

constexpr cli::Option listed_names = names_argument(cli::Count::any);
constexpr cli::Option no_crc_option{"--no-crc", "", "Leave out the CRCs, and read no contents"};

Report run_list(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(archive_argument), FinderFiles::shown);
    const std::vector<const Entry*> entries =
        select_entries(archive, arguments.texts(listed_names));
    const bool with_crcs = !arguments.has(no_crc_option);
    std::vector<std::uint32_t> crcs;
    if (with_crcs)
        crcs = parallel_map(entries, arguments.jobs(),
                            [&](const Entry* entry) { return archive.crc(*entry); });

    Report report{.findings = skipped_files(archive)};
    Value::List rows;
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Entry& entry = *entries[i];
        // A WAD repeats names by design, once for each map.
        const bool hidden = archive.kind() != ArchiveKind::wad && !wins(archive, entry);
        const std::string crc = with_crcs ? fmt::format("{:08x}", crcs[i]) : "";
        report.lines.push_back(fmt::format("{:>10}  {}{}{}{}", entry.size, crc,
                                           with_crcs ? "  " : "", entry.name,
                                           hidden ? "  (hidden by a later entry)" : ""));
        Value::Object row{{"name", entry.name}, {"size", entry.size}, {"hidden", hidden}};
        if (with_crcs)
            row.push_back({"crc32", crc});
        rows.emplace_back(std::move(row));
        total += entry.size;
    }
    report.data = {{"kind", name_of(archive.kind())}, {"entries", std::move(rows)}};
    report.summary = fmt::format("{}, {} in {}", counted(entries.size(), "entry", "entries"),
                                 counted(total, "byte"), archive.path().string());
    return report;
}

} // namespace

cli::Command list_command() {
    return {"list",
            "List an archive's entries with their sizes and CRCs",
            "grptool list DUKE3D.GRP '*.MAP'",
            {archive_argument, listed_names, no_crc_option},
            run_list};
}

} // namespace mw::grptool
