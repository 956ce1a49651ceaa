#pragma once

#include "base/interrupts.hpp"
#include "base/system.hpp"

#include <optional>

namespace mw {

Blob read_file(const Path& path);

// A file that appears whole or not at all: it grows under a hidden name beside its place, and
// commit() moves it there. Without a commit, whatever was there before is left as it was.
class OutputFile {
public:
    // Creates the folders above `path` if need be.
    explicit OutputFile(const Path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(ByteView bytes) { file_.write(bytes); }
    void seek(std::uint64_t offset) { file_.seek(offset); }
    void copy_from(const SystemFile& source, std::uint64_t offset, std::uint64_t size) {
        file_.copy_from(source, offset, size);
    }
    void commit();
    // The same, but a file that has several names, by hard links, gets the bytes under all of them.
    void commit_in_place();

private:
    SystemFile create() const;

    Path path_;
    std::optional<Path> draft_; // None for a device or pipe, which must not be replaced.
    RemoveOnInterrupt guard_;
    SystemFile file_;
};

void write_file(const Path& path, ByteView bytes);
void write_file(const Path& path, std::string_view text);

void create_folders(const Path& path);

// Where a file written to `path` lands: behind a link, and past `missing/..`.
Path real_path(const Path& path);

// Whether it is a file with anything in it to lose.
bool holds_data(const Path& path);
// Whether both paths exist and lead to one file or folder.
bool same_file(const Path& a, const Path& b);

// The files and folders that fit `pattern`, in order. Any of its components may hold * and ?, which
// ignore case and skip hidden names.
std::vector<Path> expand_wildcards(const Path& pattern);

// Untrusted text as one component of a path, on any system: separators, characters that Windows
// refuses and bytes that are not UTF-8 become %XX.
std::string safe_file_name(std::string_view name);
// The name that safe_file_name() made `file_name` from; itself, if there is no other.
std::string name_behind(std::string_view file_name);

} // namespace mw
