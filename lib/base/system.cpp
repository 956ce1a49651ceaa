#include "base/system.hpp"

#include "base/input_log.hpp"
#include "base/mapping.hpp"
#include "base/system_calls.hpp"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

// Below this, a copy is cheaper than setting up and tearing down a mapping.
constexpr std::uint64_t smallest_mapping = 1 << 20;
// Small enough to stay in the cache, and to come from the heap without a system call.
constexpr std::uint64_t stream_piece = 64 << 10;

} // namespace

void os::fail_to(std::string_view verb, const Path& file) {
    const std::string reason = last_error().message();
    fail(Origin{file.string()}, "cannot {}: {}", verb, reason);
}

SystemFile SystemFile::open(const Path& path) {
    const auto handle = os::open(path);
    if (!handle)
        os::fail_to("open", path);
    SystemFile file(*handle, path.string());
    InputLog::add(file);
    return file;
}

SystemFile SystemFile::create(const Path& path, const Path& shown_as) {
    const auto handle = os::create(path);
    if (!handle)
        os::fail_to("write", shown_as);
    return {*handle, shown_as.string()};
}

SystemFile SystemFile::open_to_overwrite(const Path& path) {
    const auto handle = os::open_to_overwrite(path);
    if (!handle)
        os::fail_to("write", path);
    return {*handle, path.string()};
}

SystemFile::SystemFile(FileHandle handle, std::string name)
    : handle_(handle), name_(std::move(name)) {}

SystemFile::SystemFile(SystemFile&& other) noexcept
    : handle_(std::exchange(other.handle_, {})), name_(std::move(other.name_)) {}

SystemFile::~SystemFile() {
    if (handle_)
        os::close(*handle_);
}

std::uint64_t SystemFile::size() const {
    const auto size = os::size(*handle_);
    if (!size)
        fail(Origin{name_}, "a file is needed here, not a folder, pipe or device");
    return *size;
}

Blob SystemFile::read(std::uint64_t offset, std::uint64_t size, Origin origin) const {
    if (size >= smallest_mapping && offset + size <= this->size())
        if (const auto mapped = map_listed(*handle_, offset, size, name_))
            return {std::move(origin), ByteView(mapped.get(), size), mapped};
    const std::shared_ptr<std::uint8_t[]> buffer(new std::uint8_t[size]);
    for (std::uint64_t done = 0; done < size;) {
        const auto got = os::read(*handle_, offset + done, {buffer.get() + done, size - done});
        if (!got)
            os::fail_to("read", name_);
        if (*got == 0)
            fail(origin, "cut off: it ends at byte {}, and was to be read up to byte {}",
                 std::min(offset + done, this->size()), offset + size);
        done += *got;
    }
    return {std::move(origin), ByteView(buffer.get(), size), buffer};
}

void SystemFile::stream(std::uint64_t offset, std::uint64_t size, const ByteSink& sink) const {
    for (std::uint64_t done = 0; done < size; done += stream_piece)
        sink(read(offset + done, std::min(stream_piece, size - done), {name_}).bytes());
}

void SystemFile::write(ByteView bytes) const {
    while (!bytes.empty()) {
        const auto written = os::write(*handle_, bytes);
        if (!written)
            os::fail_to("write", name_);
        bytes = bytes.subspan(*written);
    }
}

void SystemFile::seek(std::uint64_t offset) const {
    if (!os::seek(*handle_, offset))
        os::fail_to("write", name_);
}

void SystemFile::truncate(std::uint64_t size) const {
    if (!os::truncate(*handle_, size))
        os::fail_to("write", name_);
}

void SystemFile::copy_from(const SystemFile& source, std::uint64_t offset,
                           std::uint64_t size) const {
    const std::uint64_t done = os::copy(*source.handle_, offset, size, *handle_);
    // The kernel declines between file systems; this then copies the rest, or names the fault.
    source.stream(offset + done, size - done, [this](ByteView piece) { write(piece); });
}

void SystemFile::close() {
    if (!os::close(*std::exchange(handle_, {})))
        os::fail_to("write", name_);
}

} // namespace mw
