#pragma once

#include "base/files.hpp"

// What a command may write over.
namespace mw {

// Judges, by its contents alone, a file that stands where an output is to go. Says what replacing
// it would lose ("it holds MAP01, which the output lacks"), or gives nothing if it could be an
// earlier output of the same command. An Error that it throws means that the file is of another
// kind.
using Loss = std::function<std::string(const Path& old)>;

// For an output that people go on to edit. The bytes are borrowed.
Loss unless_identical(ByteView bytes);

// The one decision on every output: throws if `path` is an input of the run (see InputLog) or,
// unless `force` is set, if it is read-only or `loss` finds something in it to lose.
void check_output(const Path& path, bool force, const Loss& loss);

// The right to change a file in place: take it, then read the file, then write(). Other runs that
// edit a file of its folder wait for as long as it lives, so they do not nest.
class FileEdit {
public:
    // Throws if the file is read-only. It need not exist.
    explicit FileEdit(const Path& path);

    // Behind any link.
    const Path& path() const { return path_; }

    // Replaces the contents, and keeps links and permissions. Throws, and changes nothing, if
    // another program has written the file meanwhile.
    void write(const std::function<void(OutputFile&)>& contents) const;
    void write(ByteView bytes) const;
    void write(std::string_view text) const { write(bytes_of(text)); }

private:
    using Version = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    Version current_version() const;

    std::string name_;
    Path path_;
    std::shared_ptr<const void> lock_;
    mutable Version version_;
};

} // namespace mw
