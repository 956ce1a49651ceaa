#ifndef _WIN32

#include "base/system_calls.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace mw::os {
namespace {

template <typename Value>
std::optional<Value> unless_negative(ssize_t result) {
    return result < 0 ? std::nullopt : std::optional<Value>(result);
}

} // namespace

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::optional<FileHandle> open(const Path& path) {
    return unless_negative<FileHandle>(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

std::optional<FileHandle> create(const Path& path) {
    return unless_negative<FileHandle>(
        ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
}

bool close(FileHandle file) {
    return ::close(file) == 0;
}

std::optional<FileId> id_of(FileHandle file) {
    struct stat status {};
    if (::fstat(file, &status) != 0)
        return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

std::optional<FileId> id_of(const Path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

// An edit replaces the file itself, so it is the folder that is locked.
std::shared_ptr<const void> lock(const Path& path) {
    const std::optional<FileHandle> folder = open(path.parent_path());
    if (!folder)
        fail_to("lock", path);
    std::shared_ptr<const void> held(nullptr, [=](auto) { close(*folder); });
    if (::flock(*folder, LOCK_EX) != 0)
        fail_to("lock", path);
    return held;
}

std::optional<std::uint64_t> size(FileHandle file) {
    struct stat status {};
    if (::fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return status.st_size;
}

std::shared_ptr<const std::uint8_t> map(FileHandle file, std::uint64_t offset, std::uint64_t size) {
    const std::uint64_t lead = offset % ::sysconf(_SC_PAGESIZE);
    const std::uint64_t length = lead + size;
    void* start = ::mmap(nullptr, length, PROT_READ, MAP_PRIVATE, file, offset - lead);
    if (start == MAP_FAILED)
        return nullptr;
    return {static_cast<std::uint8_t*>(start) + lead, [=](auto*) { ::munmap(start, length); }};
}

bool seek(FileHandle file, std::uint64_t offset) {
    return ::lseek(file, offset, SEEK_SET) >= 0;
}

std::optional<std::size_t> read(FileHandle file, std::uint64_t offset,
                                std::span<std::uint8_t> into) {
    return unless_negative<std::size_t>(::pread(file, into.data(), into.size(), offset));
}

std::optional<std::size_t> write(FileHandle file, ByteView bytes) {
    return unless_negative<std::size_t>(::write(file, bytes.data(), bytes.size()));
}

std::uint64_t copy(FileHandle from, std::uint64_t offset, std::uint64_t size, FileHandle to) {
    const auto end = static_cast<off_t>(offset + size);
    auto next = static_cast<off_t>(offset);
    while (next != end)
        if (::copy_file_range(from, &next, to, nullptr, end - next, 0) <= 0)
            break;
    return next - offset;
}

bool replace(const Path& draft, const Path& path) {
    // A private file must not become public by being replaced.
    if (struct stat old{}; ::stat(path.c_str(), &old) == 0)
        ::chmod(draft.c_str(), old.st_mode & ALLPERMS);
    return ::rename(draft.c_str(), path.c_str()) == 0;
}

void remove(const char* path) {
    ::unlink(path);
}

void prepare_process(void (*on_interrupt)(int signal)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        if (std::signal(signal, on_interrupt) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    // A file size limit then shows as a failed write, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace mw::os

void mw::expect_to_fill([[maybe_unused]] std::span<std::uint8_t> memory) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = 2 << 20;
    void* start = memory.data();
    std::size_t size = memory.size();
    if (std::align(huge_page, huge_page, start, size) != nullptr)
        ::madvise(start, size, MADV_HUGEPAGE);
#endif
}

bool mw::is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

int mw::process_id() {
    return ::getpid();
}

#endif
