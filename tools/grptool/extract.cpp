#include "base/output_folder.hpp"
#include "commands.hpp"
#include "rules.hpp"
#include "selection.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/progress.hpp"

namespace mw::grptool {

const Rule entry_renamed{
    "entry-renamed", Severity::note, "An entry was written under another name",
    "Its own name is that of a later entry, would leave the output folder, or is one that Windows "
    "refuses."};

namespace {

constexpr cli::Option extracted_names = names_argument(cli::Count::any);
constexpr cli::Option extract_output = cli::output_option("DIR", "The folder to unpack into");

// In the other formats a slash is a character like any other, as in Doom's lump VILE\1.
bool has_folders(const Archive& archive) {
    return archive.kind() == ArchiveKind::zip || archive.kind() == ArchiveKind::folder;
}

// A damaged entry becomes a finding; a failed write stops the run.
Findings extract_entry(const Archive& archive, const Entry& entry, const Path& path) {
    try {
        OutputFile out(path);
        archive.copy(entry, out);
        out.commit();
        return {};
    } catch (const Error& error) {
        if (error.origin().entry.empty())
            throw;
        return {unreadable(error)};
    }
}

Report run_extract(const cli::Arguments& arguments) {
    const Archive archive = Archive::open(arguments.path(archive_argument));
    const auto entries = select_entries(archive, arguments.texts(extracted_names));
    const Path folder = arguments.path(extract_output);

    std::vector<std::string> paths;
    paths.reserve(entries.size());
    for (const Entry* entry : entries)
        paths.push_back(has_folders(archive) ? safe_relative_path(entry->name)
                                             : safe_file_name(entry->name));
    make_distinct(paths);
    check_room(folder, paths, archive.path(), arguments.has(cli::force_option));
    create_folders(folder);

    std::vector<Findings> damage(entries.size());
    cli::Progress progress(entries.size(), "files");
    parallel_for(entries.size(), arguments.jobs(), [&](std::size_t i) {
        damage[i] = extract_entry(archive, *entries[i], folder / paths[i]);
        progress.advance();
    });

    Report report;
    Value::List written;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!damage[i].empty()) {
            append(report.findings, std::move(damage[i]));
            continue;
        }
        written.emplace_back(Value::Object{{"name", entries[i]->name}, {"path", paths[i]}});
        const bool expected = archive.kind() == ArchiveKind::wad && !wins(archive, *entries[i]);
        if (paths[i] != entries[i]->name && !expected)
            report.findings.push_back({&entry_renamed, archive.origin(*entries[i]),
                                       fmt::format("written as {}", paths[i])});
    }
    report.summary =
        fmt::format("extracted {} into {}", counted(written.size(), "file"), folder.string());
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
