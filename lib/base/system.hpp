#pragma once

#include "base/bytes.hpp"

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>

// What the standard library cannot do. No other part of the library makes system calls.
namespace mw {

using Path = std::filesystem::path;

// Takes a file's contents piece by piece.
using ByteSink = std::function<void(ByteView)>;

#ifdef _WIN32
using FileHandle = void*;
#else
using FileHandle = int;
#endif

// An open file. Every failure throws an Error that names it.
class SystemFile {
public:
    static SystemFile open(const Path& path);
    // Creates or empties `path`. Errors call it `shown_as`.
    static SystemFile create(const Path& path, const Path& shown_as);

    // Opens `path` to write over its bytes.
    static SystemFile open_to_overwrite(const Path& path);

    SystemFile(SystemFile&& other) noexcept;
    SystemFile& operator=(SystemFile&&) = delete;
    ~SystemFile();

    std::uint64_t size() const;
    // Safe to call from several threads. Large ranges are mapped, so unread pages cost nothing.
    Blob read(std::uint64_t offset, std::uint64_t size, Origin origin) const;
    // The same in constant memory.
    void stream(std::uint64_t offset, std::uint64_t size, const ByteSink& sink) const;

    void write(ByteView bytes) const;
    // Sets where the next write goes.
    void seek(std::uint64_t offset) const;
    void truncate(std::uint64_t size) const;
    // Appends part of another file in constant memory.
    void copy_from(const SystemFile& source, std::uint64_t offset, std::uint64_t size) const;
    // Reports what the destructor must swallow, such as a full network disk.
    void close();

private:
    friend class InputLog;

    SystemFile(FileHandle handle, std::string name);

    std::optional<FileHandle> handle_; // None once closed.
    std::string name_;
};

// A symbolic link or, on Windows, a junction.
bool is_link(const Path& path);
bool is_link(const std::filesystem::directory_entry& item);
// The absolute path, without links, of the file or folder at `path`. Nothing if there is none.
std::optional<Path> resolve_links(const Path& path);

// Sets up clean-up on Ctrl-C, an error and status 2 for a large file that shrinks while it is read
// and, on Windows, the console and binary standard output. For a program to call before anything
// else: a library leaves these alone.
void prepare_process();

// Says that fresh memory is about to be filled. Megabytes of it then cost a few page faults, which
// otherwise take longer than the filling.
void expect_to_fill(std::span<std::uint8_t> memory);

bool is_terminal(std::FILE* stream);
int process_id();

} // namespace mw
