#include "base/system.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <system_error>
#include <utility>

namespace mw {
namespace {

// Below this, a copy is cheaper than setting up and tearing down a mapping.
constexpr std::uint64_t smallest_mapping = 1 << 20;
// Small enough to stay in the cache, and to come from the heap without a system call.
constexpr std::uint64_t stream_piece = 64 << 10;

// A signal handler may not lock or allocate, hence a fixed table: a slot for each writing thread.
std::array<std::atomic<const char*>, 1024> doomed_files;

void remove_doomed_files(int signal) {
    for (auto& slot : doomed_files)
        if (const char* path = slot.load())
            ::unlink(path);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

[[noreturn]] void fail_with_errno(const std::string& file, std::string_view verb) {
    const std::string reason = std::generic_category().message(errno);
    fail(Origin{file}, "cannot {}: {}", verb, reason);
}

} // namespace

SystemFile SystemFile::open(const Path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        fail_with_errno(path.string(), "open");
    return {descriptor, path.string()};
}

SystemFile SystemFile::create(const Path& path, const Path& shown_as) {
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0)
        fail_with_errno(shown_as.string(), "write");
    return {descriptor, shown_as.string()};
}

SystemFile::SystemFile(int descriptor, std::string name)
    : descriptor_(descriptor), name_(std::move(name)) {}

SystemFile::SystemFile(SystemFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

SystemFile::~SystemFile() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

std::uint64_t SystemFile::size() const {
    struct stat status {};
    if (::fstat(descriptor_, &status) != 0)
        fail_to("read");
    if (!S_ISREG(status.st_mode))
        fail(Origin{name_}, "a file is needed here, not a folder, pipe or device");
    return status.st_size;
}

Blob SystemFile::read(std::uint64_t offset, std::uint64_t size, Origin origin) const {
    if (size >= smallest_mapping && offset + size <= this->size()) {
        const std::uint64_t lead = offset % ::sysconf(_SC_PAGESIZE);
        const std::uint64_t length = lead + size;
        void* start = ::mmap(nullptr, length, PROT_READ, MAP_PRIVATE, descriptor_, offset - lead);
        if (start == MAP_FAILED)
            fail_to("read");
        const auto unmap = [length](void* mapping) { ::munmap(mapping, length); };
        return {std::move(origin), ByteView(static_cast<std::uint8_t*>(start) + lead, size),
                std::shared_ptr<void>(start, unmap)};
    }
    const std::shared_ptr<std::uint8_t[]> buffer(new std::uint8_t[size]);
    for (std::uint64_t done = 0; done < size;) {
        const ssize_t got = ::pread(descriptor_, buffer.get() + done, size - done, offset + done);
        if (got < 0)
            fail_to("read");
        if (got == 0)
            fail(origin, "cut off: {} of its {} bytes are missing", size - done, size);
        done += got;
    }
    return {std::move(origin), ByteView(buffer.get(), size), buffer};
}

void SystemFile::stream(std::uint64_t offset, std::uint64_t size, const ByteSink& sink) const {
    for (std::uint64_t done = 0; done < size; done += stream_piece)
        sink(read(offset + done, std::min(stream_piece, size - done), {name_}).bytes());
}

void SystemFile::write(ByteView bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0)
            fail_to("write");
        bytes = bytes.subspan(written);
    }
}

void SystemFile::seek(std::uint64_t offset) const {
    if (::lseek(descriptor_, offset, SEEK_SET) < 0)
        fail_to("write");
}

void SystemFile::copy_from(const SystemFile& source, std::uint64_t offset,
                           std::uint64_t size) const {
    const auto end = static_cast<off_t>(offset + size);
    auto next = static_cast<off_t>(offset);
    while (next != end)
        if (::copy_file_range(source.descriptor_, &next, descriptor_, nullptr, end - next, 0) <= 0)
            break;
    // The kernel declines between file systems; this then copies the rest, or names the fault.
    source.stream(next, end - next, [this](ByteView piece) { write(piece); });
}

void SystemFile::close() {
    if (::close(std::exchange(descriptor_, -1)) != 0)
        fail_to("write");
}

void SystemFile::fail_to(std::string_view verb) const {
    fail_with_errno(name_, verb);
}

RemoveOnInterrupt::RemoveOnInterrupt(const Path& path) : path_(path.string()) {
    for (const char* vacant = nullptr;
         !doomed_files[slot_].compare_exchange_strong(vacant, path_.c_str()); vacant = nullptr)
        slot_ = (slot_ + 1) % doomed_files.size();
}

RemoveOnInterrupt::~RemoveOnInterrupt() {
    doomed_files[slot_] = nullptr;
}

void handle_interrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        if (std::signal(signal, remove_doomed_files) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    // A file size limit then shows as a failed write, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool is_terminal(std::FILE* stream) {
    return ::isatty(::fileno(stream)) != 0;
}

int process_id() {
    return ::getpid();
}

} // namespace mw
