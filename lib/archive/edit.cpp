#include "archive/edit.hpp"

#include "archive/grp.hpp"
#include "archive/write.hpp"
#include "archive/zip.hpp"

#include <unordered_set>

namespace mw {
namespace {

void write_changed_grp(const Archive& grp, const ArchiveChanges& changes, OutputFile& out) {
    const std::span<const Entry> entries = grp.entries();
    std::vector<NamedFile> files = files_of(grp);
    for (const NamedFile& file : changes.added) {
        if (const Entry* namesake = grp.find(file.name))
            files[namesake - entries.data()].contents = file.contents;
        else
            files.push_back(file);
    }
    const std::unordered_set<const Entry*> removed(changes.removed.begin(), changes.removed.end());
    std::erase_if(files, [&](const NamedFile& file) {
        const auto* archived = std::get_if<ArchivedFile>(&file.contents);
        return archived != nullptr && removed.contains(archived->entry);
    });
    write_grp(Archive::gather(grp.path(), grp.kind(), std::move(files)), out);

    // No engine reads past the last file, so some authors sign their work there.
    const SystemFile old = SystemFile::open(grp.path());
    const std::uint64_t end =
        entries.empty() ? grp_record_size : entries.back().offset + entries.back().size;
    out.copy_from(old, end, old.size() - end);
}

} // namespace

ArchiveEdit::ArchiveEdit(const Path& path)
    : file_(path), archive_(Archive::open(path, FinderFiles::shown)) {
    if (archive_.kind() != ArchiveKind::grp && archive_.kind() != ArchiveKind::zip)
        fail(Origin{path.string()}, "only a GRP or a ZIP can be changed, and this is neither");
}

void ArchiveEdit::apply(const ArchiveChanges& changes) {
    if (changes.added.empty() && changes.removed.empty())
        return;
    const auto write = archive_.kind() == ArchiveKind::zip ? write_changed_zip : write_changed_grp;
    file_.write([&](OutputFile& out) { write(archive_, changes, out); });
}

} // namespace mw
