#pragma once

#include "base/outputs.hpp"

// Commands that write many files into one folder.
namespace mw {

struct OutputFolder {
    Path path;
    bool force = false;
    int jobs = 1;
    // If set, it is told how many files there are, and its result is called as each is written.
    std::function<std::function<void()>(std::size_t files)> start_progress;

    // Calls `write` with each index below `count`, in parallel.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& write) const;
};

// An untrusted name with folders in it, as a relative path that cannot climb.
std::string safe_relative_path(std::string_view name);

// Gives every path a name of its own, even on a disk that ignores case. The last of a name keeps
// it, as that is the one which the games load; the others become NAME~1.EXT, NAME~2.EXT and so on.
void make_distinct(std::vector<std::string>& paths);

// Throws unless all of `paths` can be written below `folder` without following a link out of it.
// Returns the indexes of those at which there is a file already.
std::vector<std::size_t> check_way_is_clear(const Path& folder, std::span<const std::string> paths);

// That, and check_output() for each. `loss` is given the index of the path too.
void check_outputs(const Path& folder, std::span<const std::string> paths, bool force,
                   const std::function<std::string(std::size_t, const Path& old)>& loss);

// A file whose contents are made only when they are wanted, and on any thread.
struct PlannedFile {
    std::string path;
    std::function<Bytes()> contents;
};

PlannedFile planned_file(std::string_view path, ByteView contents);

// Writes files that people go on to edit: none at all, if one would replace a file that differs.
void export_files(std::span<const PlannedFile> files, const OutputFolder& output);

} // namespace mw
