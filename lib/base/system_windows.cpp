#ifdef _WIN32

#include "base/system_calls.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <algorithm>
#include <csignal>

namespace mw::os {
namespace {

// So that a file can be replaced, or deleted on Ctrl-C, while we have it open.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::optional<FileHandle> open_for(const Path& path, DWORD access, DWORD disposition) {
    // With this flag a folder opens too, as on other systems, and size() then names the mistake.
    const FileHandle file = ::CreateFileW(path.c_str(), access, share_all, nullptr, disposition,
                                          FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return file == INVALID_HANDLE_VALUE ? std::nullopt : std::optional(file);
}

// Network drives refuse larger transfers.
DWORD at_once(std::size_t size) {
    return std::min<std::size_t>(size, 16 << 20);
}

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

// Has the console show UTF-8 and colour. It outlives us, so it gets its settings back.
class Console {
public:
    Console() {
        ::SetConsoleOutputCP(CP_UTF8);
        if (::GetConsoleMode(output_, &mode_))
            ::SetConsoleMode(output_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~Console() { restore(); }

    void restore() const {
        ::SetConsoleMode(output_, mode_);
        ::SetConsoleOutputCP(code_page_);
    }

private:
    HANDLE output_ = handle_of(stdout);
    UINT code_page_ = ::GetConsoleOutputCP();
    DWORD mode_ = 0;
};

// MinGW ends a thread by freeing its thread_local objects and by running their destructors, in the
// order in which either was first asked for. So a destructor has to be asked for first of all.
void destroy_thread_locals_before_freeing_them() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace

std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

std::optional<FileHandle> open(const Path& path) {
    return open_for(path, GENERIC_READ, OPEN_EXISTING);
}

std::optional<FileHandle> create(const Path& path) {
    return open_for(path, GENERIC_WRITE, CREATE_ALWAYS);
}

std::optional<FileHandle> open_to_overwrite(const Path& path) {
    return open_for(path, GENERIC_WRITE, OPEN_EXISTING);
}

bool close(FileHandle file) {
    return ::CloseHandle(file);
}

std::optional<FileId> id_of(FileHandle file) {
    BY_HANDLE_FILE_INFORMATION facts;
    if (!::GetFileInformationByHandle(file, &facts))
        return std::nullopt;
    return FileId(facts.dwVolumeSerialNumber,
                  std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow);
}

std::optional<FileId> id_of(const Path& path) {
    const std::optional<FileHandle> file = open_for(path, 0, OPEN_EXISTING);
    if (!file)
        return std::nullopt;
    const std::optional<FileId> id = id_of(*file);
    close(*file);
    return id;
}

// MinGW's standard library says 1 of every file.
std::uint64_t link_count(const Path& path) {
    const std::optional<FileHandle> file = open_for(path, 0, OPEN_EXISTING);
    if (!file)
        return 0;
    BY_HANDLE_FILE_INFORMATION facts{};
    ::GetFileInformationByHandle(*file, &facts);
    close(*file);
    return facts.nNumberOfLinks;
}

// An edit replaces the file itself, so the lock is named for its folder.
std::shared_ptr<const void> lock(const Path& path) {
    const std::optional<FileId> folder = id_of(path.parent_path());
    if (!folder)
        fail_to("lock", path);
    const std::string name = fmt::format("modwright-{}-{}", folder->first, folder->second);
    const HANDLE mutex = ::CreateMutexA(nullptr, FALSE, name.c_str());
    if (mutex == nullptr || ::WaitForSingleObject(mutex, INFINITE) == WAIT_FAILED)
        fail_to("lock", path);
    return {mutex, [](HANDLE held) {
                ::ReleaseMutex(held);
                ::CloseHandle(held);
            }};
}

std::optional<std::uint64_t> size(FileHandle file) {
    FILE_STANDARD_INFO facts;
    if (::GetFileType(file) != FILE_TYPE_DISK ||
        !::GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts) ||
        facts.Directory)
        return std::nullopt;
    return facts.EndOfFile.QuadPart;
}

std::shared_ptr<const std::uint8_t> map(FileHandle, std::uint64_t, std::uint64_t) {
    return nullptr; // A mapped file cannot be deleted, as replace() may have to do.
}

bool seek(FileHandle file, std::uint64_t offset) {
    return ::SetFilePointerEx(file, {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr,
                              FILE_BEGIN);
}

bool truncate(FileHandle file, std::uint64_t size) {
    return seek(file, size) && ::SetEndOfFile(file);
}

std::optional<std::size_t> read(FileHandle file, std::uint64_t offset,
                                std::span<std::uint8_t> into) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = offset >> 32;
    DWORD got = 0;
    if (!::ReadFile(file, into.data(), at_once(into.size()), &got, &place) &&
        ::GetLastError() != ERROR_HANDLE_EOF)
        return std::nullopt;
    return got;
}

std::optional<std::size_t> write(FileHandle file, ByteView bytes) {
    DWORD written = 0;
    if (!::WriteFile(file, bytes.data(), at_once(bytes.size()), &written, nullptr))
        return std::nullopt;
    return written;
}

std::uint64_t copy(FileHandle, std::uint64_t, std::uint64_t, FileHandle) {
    return 0; // Windows copies whole files only.
}

bool replace(const Path& draft, const Path& path) {
    constexpr DWORD lasting = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    if (const DWORD old = ::GetFileAttributesW(path.c_str()); old != INVALID_FILE_ATTRIBUTES)
        ::SetFileAttributesW(draft.c_str(), (old & lasting) | FILE_ATTRIBUTE_ARCHIVE);
    if (::MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING))
        return true;
    // A file that is open cannot be moved over, but it can be moved aside.
    if (::GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_READONLY) {
        ::SetLastError(ERROR_ACCESS_DENIED);
        return false;
    }
    const Path aside = Path(draft).replace_extension(".old");
    if (!::MoveFileW(path.c_str(), aside.c_str()))
        return false;
    if (::MoveFileW(draft.c_str(), path.c_str())) {
        remove(aside.c_str());
        return true;
    }
    const DWORD cause = ::GetLastError();
    ::MoveFileW(aside.c_str(), path.c_str());
    ::SetLastError(cause);
    return false;
}

void remove(const wchar_t* path) {
    ::DeleteFileW(path);
}

void prepare_process(void (*on_interrupt)(int signal)) {
    destroy_thread_locals_before_freeing_them();
    static const Console console;
    ::_setmode(::_fileno(stdout), _O_BINARY);
    ::_setmode(::_fileno(stderr), _O_BINARY);

    // Closing the window ends the process once this returns, so it never does.
    static const auto interrupt = on_interrupt;
    const auto on_console_event = [](DWORD) -> BOOL {
        console.restore();
        interrupt(SIGINT);
        ::Sleep(INFINITE);
        return TRUE;
    };
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
}

} // namespace mw::os

// MinGW's standard library knows nothing of links. A file that OneDrive keeps is a reparse point
// too, but its tag does not say that it stands for another.
bool mw::is_link(const Path& path) {
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return false;
    WIN32_FIND_DATAW facts;
    const HANDLE search = ::FindFirstFileW(path.c_str(), &facts);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    ::FindClose(search);
    return IsReparseTagNameSurrogate(facts.dwReserved0) != 0;
}

bool mw::is_link(const std::filesystem::directory_entry& item) {
    return is_link(item.path());
}

std::optional<mw::Path> mw::resolve_links(const Path& path) {
    const std::optional<FileHandle> file = os::open_for(path, 0, OPEN_EXISTING);
    if (!file)
        return std::nullopt;
    std::wstring name(::GetFinalPathNameByHandleW(*file, nullptr, 0, 0), L'\0');
    name.resize(::GetFinalPathNameByHandleW(*file, name.data(), name.size(), 0));
    os::close(*file);
    constexpr std::wstring_view share = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive = LR"(\\?\)";
    if (name.starts_with(share))
        return LR"(\\)" + name.substr(share.size());
    // Some RAM disks cannot tell.
    return name.starts_with(drive) ? Path(name.substr(drive.size()))
                                   : absolute(path).lexically_normal();
}

void mw::expect_to_fill(std::span<std::uint8_t>) {} // Large pages take a privilege there.

bool mw::is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(os::handle_of(stream), &mode);
}

int mw::process_id() {
    return static_cast<int>(::GetCurrentProcessId());
}

#endif
