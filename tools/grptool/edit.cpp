#include "commands.hpp"
#include "selection.hpp"
#include "sources.hpp"

#include "archive/write.hpp"
#include "base/text.hpp"

#include <unordered_set>

namespace mw::grptool {
namespace {

constexpr cli::Option edited_argument{"ARCHIVE", "", "The GRP or ZIP to change", cli::Role::input,
                                      cli::Count::one};
constexpr cli::Option removed_names = names_argument(cli::Count::some);

Archive open_to_edit(const cli::Arguments& arguments) {
    Archive archive = Archive::open(arguments.path(edited_argument));
    if (archive.kind() != ArchiveKind::grp && archive.kind() != ArchiveKind::zip)
        fail(Origin{archive.path().string()},
             "only a GRP or a ZIP can be changed, and this is neither");
    return archive;
}

// Through a link, it is the file behind it that changes.
void rewrite(const Archive& archive, std::vector<NamedFile> files) {
    const Path path = is_symlink(archive.path()) ? canonical(archive.path()) : archive.path();
    write_archive(Archive::gather(path, archive.kind(), std::move(files)));
}

Report run_add(const cli::Arguments& arguments) {
    const Archive archive = open_to_edit(arguments);
    Report report;
    std::vector<NamedFile> added =
        gather_sources(arguments, archive.path(), archive.kind(), report.findings);
    if (has_errors(report.findings)) {
        report.summary = fmt::format("did not change {}", archive.path().string());
        return report;
    }

    std::vector<NamedFile> files;
    for (const Entry& entry : archive.entries())
        files.push_back({entry.name, ArchivedFile{archive, &entry}});
    std::size_t replaced = 0;
    for (NamedFile& file : added) {
        if (const Entry* old = archive.find(file.name)) {
            files[old - archive.entries().data()].contents = std::move(file.contents);
            report.lines.push_back(fmt::format("replaced {}", old->name));
            ++replaced;
        } else {
            files.push_back(std::move(file));
        }
    }
    rewrite(archive, std::move(files));
    report.data = {{"added", added.size() - replaced}, {"replaced", replaced}};
    report.summary =
        fmt::format("added {} to {} and replaced {}", counted(added.size() - replaced, "file"),
                    archive.path().string(), replaced);
    return report;
}

Report run_remove(const cli::Arguments& arguments) {
    const Archive archive = open_to_edit(arguments);
    const std::vector<const Entry*> selected =
        select_entries(archive, arguments.texts(removed_names));
    const std::unordered_set<const Entry*> removed(selected.begin(), selected.end());
    Report report;
    std::vector<NamedFile> files;
    for (const Entry& entry : archive.entries()) {
        if (removed.contains(&entry))
            report.lines.push_back(fmt::format("removed {}", entry.name));
        else
            files.push_back({entry.name, ArchivedFile{archive, &entry}});
    }
    rewrite(archive, std::move(files));
    report.data = {{"removed", removed.size()}};
    report.summary =
        fmt::format("removed {} from {}", counted(removed.size(), "file"), archive.path().string());
    return report;
}

} // namespace

cli::Command add_command() {
    return {"add",
            "Add files to a GRP or ZIP, replacing entries of the same name",
            "grptool add MYMOD.GRP E1L2.MAP",
            {edited_argument, sources_argument, cli::ignore_option, cli::base_option,
             cli::palette_option},
            run_add};
}

cli::Command remove_command() {
    return {"remove",
            "Remove entries from a GRP or ZIP",
            "grptool remove MYMOD.GRP '*.BAK'",
            {edited_argument, removed_names},
            run_remove};
}

} // namespace mw::grptool
