#pragma once

#include "base/files.hpp"

#include <zip.h>

#include <exception>
#include <memory>
#include <optional>

// libzip, with its reading and writing done through our own files.
namespace mw {

// One end of a libzip stream. Exceptions cannot pass through the library, so they wait in
// `failure`.
class ZipSource {
public:
    explicit ZipSource(std::exception_ptr& failure) : failure_(failure) {}
    virtual ~ZipSource() = default;

    static zip_int64_t callback(void* self, void* data, zip_uint64_t length,
                                zip_source_cmd_t command);

private:
    virtual zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) = 0;

    std::exception_ptr& failure_;
};

// The place in `file` that the offsets of its ZIP count from. Nothing if it holds no ZIP.
std::optional<std::uint64_t> find_zip(const SystemFile& file);

// An open ZIP, for one thread at a time.
class ZipHandle {
public:
    // The ZIP is `in`, or a new one if that is null. Unless `out` is null, close() writes it there.
    // Both are borrowed. Errors name `path`.
    ZipHandle(const Path& path, const SystemFile* in, OutputFile* out);

    zip_t* get() const { return zip_.get(); }
    std::exception_ptr& failure() { return failure_; }
    void close();

    // Throws what one of our sources threw, or else "`what`: " and libzip's `error`.
    [[noreturn]] void fail(const Origin& origin, std::string_view what, zip_error_t* error);
    [[noreturn]] void fail(const Origin& origin, std::string_view what) {
        fail(origin, what, zip_get_error(get()));
    }

private:
    Origin origin_;
    std::exception_ptr failure_;
    std::unique_ptr<ZipSource> source_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

} // namespace mw
