#pragma once

#include "base/bytes.hpp"

#include <cstdio>
#include <filesystem>
#include <functional>

// What the standard library cannot do. No other file makes system calls.
namespace mw {

using Path = std::filesystem::path;

// Takes a file's contents piece by piece.
using ByteSink = std::function<void(ByteView)>;

// An open file. Every failure throws an Error that names it.
class SystemFile {
public:
    static SystemFile open(const Path& path);
    // Creates or empties `path`. Errors call it `shown_as`.
    static SystemFile create(const Path& path, const Path& shown_as);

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
    // Appends part of another file in constant memory.
    void copy_from(const SystemFile& source, std::uint64_t offset, std::uint64_t size) const;
    // Reports what the destructor must swallow, such as a full network disk.
    void close();

private:
    SystemFile(int descriptor, std::string name);
    [[noreturn]] void fail_to(std::string_view verb) const;

    int descriptor_;
    std::string name_;
};

// While one of these lives, Ctrl-C and the like delete the file before they end the process.
class RemoveOnInterrupt {
public:
    explicit RemoveOnInterrupt(const Path& path);
    RemoveOnInterrupt(const RemoveOnInterrupt&) = delete;
    RemoveOnInterrupt& operator=(const RemoveOnInterrupt&) = delete;
    ~RemoveOnInterrupt();

private:
    std::string path_;
    std::size_t slot_ = 0;
};

// Makes RemoveOnInterrupt work. For programs to call: a library leaves signals alone.
void handle_interrupts();

bool is_terminal(std::FILE* stream);
int process_id();

} // namespace mw
