#pragma once

#include "archive/write.hpp"
#include "support/expect.hpp"

namespace mw::test {

// Names and contents, in an archive's order.
using Contents = std::vector<std::pair<std::string, std::string>>;

// An archive in memory. The names are taken as they are, however unwise.
inline Archive archive_of(const Contents& contents, ArchiveKind kind = ArchiveKind::grp,
                          const Path& path = "TEST.GRP") {
    std::vector<NamedFile> files;
    for (const auto& [name, text] : contents)
        files.push_back({name, Blob({path.string(), name}, copy_of(bytes_of(text)))});
    return Archive::gather(path, kind, std::move(files));
}

inline void write_archive(const Path& path, const Contents& contents) {
    const bool zip = path.extension() == ".zip";
    write_archive(archive_of(contents, zip ? ArchiveKind::zip : ArchiveKind::grp, path));
}

inline Contents contents_of(const Path& path) {
    const Archive archive = Archive::open(path);
    Contents contents;
    for (const Entry& entry : archive.entries())
        contents.emplace_back(entry.name, archive.read(entry).text());
    return contents;
}

} // namespace mw::test
