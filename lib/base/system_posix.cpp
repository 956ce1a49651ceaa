#ifndef _WIN32

#include "base/system_calls.hpp"

#include "base/mapping.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace mw::os {
namespace {

template <typename Value>
std::optional<Value> unless_negative(ssize_t result) {
    return result < 0 ? std::nullopt : std::optional<Value>(result);
}

void (*interrupt)(int signal);

void on_bus_error(int signal, siginfo_t* fault, void*) {
    const char* file = mapped_file_at(fault->si_addr);
    if (file == nullptr) {
        interrupt(signal);
        return;
    }
    if (static std::atomic_flag reported; !reported.test_and_set()) {
        const char* parts[] = {program_invocation_short_name, ": error: ", file,
                               ": cut off while it was being read; run the command again\n"};
        for (const std::string_view part : parts)
            write(STDERR_FILENO, bytes_of(part));
        interrupt(input_lost);
    }
    while (true) // Until a thread that has deferred the end comes to it.
        ::pause();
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

std::optional<FileHandle> open_to_overwrite(const Path& path) {
    return unless_negative<FileHandle>(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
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

std::uint64_t link_count(const Path& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? status.st_nlink : 0;
}

// An edit replaces the file itself, so it is the folder that is locked.
std::shared_ptr<const void> lock(const Path& path) {
    const std::optional<FileHandle> folder = open(path.parent_path());
    if (!folder)
        fail_to("lock", path);
    std::shared_ptr<const void> held(nullptr, [=](auto) { close(*folder); });
    while (::flock(*folder, LOCK_EX) != 0 && errno == EINTR) {
    }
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

bool truncate(FileHandle file, std::uint64_t size) {
    return ::ftruncate(file, size) == 0;
}

std::optional<std::size_t> read(FileHandle file, std::uint64_t offset,
                                std::span<std::uint8_t> into) {
    return unless_negative<std::size_t>(::pread(file, into.data(), into.size(), offset));
}

std::optional<std::size_t> write(FileHandle file, ByteView bytes) {
    const ssize_t written = ::write(file, bytes.data(), bytes.size());
    // The bytes are mapped from a file that shrank. Touching them has that file named, and not
    // this.
    if (written < 0 && errno == EFAULT)
        for (const volatile std::uint8_t& byte : bytes)
            [[maybe_unused]] const std::uint8_t touched = byte;
    return unless_negative<std::size_t>(written);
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
    // A private file must not become public by being replaced, nor a team's file private.
    if (struct stat old{}; ::stat(path.c_str(), &old) == 0) {
        // Only root may give a file away, but any member of a group may give it to that.
        for (const uid_t owner : {old.st_uid, static_cast<uid_t>(-1)})
            if (::chown(draft.c_str(), owner, old.st_gid) == 0)
                break;
        ::chmod(draft.c_str(), old.st_mode & ALLPERMS);
    }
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

    interrupt = on_interrupt;
    struct sigaction action {};
    action.sa_sigaction = on_bus_error;
    action.sa_flags = SA_SIGINFO;
    ::sigaction(SIGBUS, &action, nullptr);
}

} // namespace mw::os

bool mw::is_link(const Path& path) {
    std::error_code ignored;
    return is_symlink(path, ignored);
}

bool mw::is_link(const std::filesystem::directory_entry& item) {
    return item.is_symlink(); // Known from the listing, without a further call.
}

std::optional<mw::Path> mw::resolve_links(const Path& path) {
    std::error_code error;
    Path resolved = canonical(path, error);
    return error ? std::nullopt : std::optional(std::move(resolved));
}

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
