#pragma once

#include "base/system.hpp"

#include <optional>
#include <system_error>

// The calls that differ between systems, for base/ alone. system_posix.cpp and system_windows.cpp
// each define them. One that fails returns false or nothing, and last_error() then says why.
namespace mw::os {

std::error_code last_error();
// Throws "FILE: cannot VERB: " and the last error.
[[noreturn]] void fail_to(std::string_view verb, const Path& file);

std::optional<FileHandle> open(const Path& path);
std::optional<FileHandle> create(const Path& path);
std::optional<FileHandle> open_to_overwrite(const Path& path);
bool close(FileHandle file);

// The volume, and the file's number on it.
using FileId = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileId> id_of(FileHandle file);
std::optional<FileId> id_of(const Path& path);
// How many names the file has, by hard links: 0 if it is not there.
std::uint64_t link_count(const Path& path);

// Waits until no other process holds the lock of `path`, which is absolute and need not exist. The
// lock lasts as long as the result, and leaves no file behind. On a disk without locks, as some on
// a network are, it does not wait.
std::shared_ptr<const void> lock(const Path& path);

// Nothing for a folder, pipe or device.
std::optional<std::uint64_t> size(FileHandle file);
// Null if the bytes have to be read instead.
std::shared_ptr<const std::uint8_t> map(FileHandle file, std::uint64_t offset, std::uint64_t size);
bool seek(FileHandle file, std::uint64_t offset);
bool truncate(FileHandle file, std::uint64_t size);

// These three return how many bytes they moved, which may be fewer than asked for.
std::optional<std::size_t> read(FileHandle file, std::uint64_t offset,
                                std::span<std::uint8_t> into);
std::optional<std::size_t> write(FileHandle file, ByteView bytes);
std::uint64_t copy(FileHandle from, std::uint64_t offset, std::uint64_t size, FileHandle to);

// Moves `draft` over whatever file is at `path`, even one that we are reading.
bool replace(const Path& draft, const Path& path);
// Safe in a signal handler, and while the file is open.
void remove(const Path::value_type* path);

// The part of prepare_process() that differs. `on_interrupt` may be called on any thread. Once a
// file that shrank while it was mapped has been reported, it is called with `input_lost`.
inline constexpr int input_lost = -1;
void prepare_process(void (*on_interrupt)(int signal));

} // namespace mw::os
