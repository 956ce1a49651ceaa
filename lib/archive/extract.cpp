#include "archive/extract.hpp"

#include "archive/folder.hpp"
#include "archive/rules.hpp"
#include "archive/selection.hpp"
#include "base/input_log.hpp"

namespace mw {
namespace {

std::vector<std::string> paths_for(const Archive& archive, std::span<const Entry* const> entries) {
    // In the other formats a slash is a character like any other, as in Doom's lump VILE\1.
    const bool has_folders =
        archive.kind() == ArchiveKind::zip || archive.kind() == ArchiveKind::folder;
    std::vector<std::string> paths;
    paths.reserve(entries.size());
    for (const Entry* entry : entries)
        paths.push_back(has_folders ? safe_relative_path(entry->name)
                                    : safe_file_name(entry->name));
    make_distinct(paths);
    return paths;
}

bool is_copy_of(const ArchivedFile& file, const Path& path) {
    const SystemFile copy = SystemFile::open(path);
    if (copy.size() != file.entry->size)
        return false;
    bool same = true;
    std::uint64_t offset = 0;
    file.archive.stream(*file.entry, [&](ByteView piece) {
        same = same && copy.read(offset, piece.size(), {}).text() == text_of(piece);
        offset += piece.size();
    });
    return same;
}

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

} // namespace

std::vector<ExtractedFile> extract(const Archive& archive, std::span<const Entry* const> entries,
                                   const OutputFolder& output, Findings& findings) {
    const std::vector<std::string> paths = paths_for(archive, entries);
    if (archive.kind() == ArchiveKind::folder)
        for (const Entry* entry : entries)
            InputLog::add(Path(archive.origin(*entry).file));
    check_outputs(output.path, paths, output.force, [&](std::size_t i, const Path& old) {
        return is_copy_of({archive, entries[i]}, old) ? "" : "it is already there, and differs";
    });
    create_folders(output.path);
    append(findings, skipped_files(archive));

    std::vector<Findings> damage(entries.size());
    output.for_each(entries.size(), [&](std::size_t i) {
        damage[i] = extract_entry(archive, *entries[i], output.path / paths[i]);
    });

    std::vector<ExtractedFile> written;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!damage[i].empty()) {
            append(findings, std::move(damage[i]));
            continue;
        }
        written.push_back({entries[i], paths[i]});
        // A WAD repeats names by design, once for each map.
        const bool expected = archive.kind() == ArchiveKind::wad && !wins(archive, *entries[i]);
        if (paths[i] != entries[i]->name && !expected)
            findings.push_back({&entry_renamed,
                                archive.origin(*entries[i]),
                                fmt::format("written as {}", paths[i]),
                                {object("file", paths[i])}});
    }
    return written;
}

} // namespace mw
