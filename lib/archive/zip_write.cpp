#include "archive/zip.hpp"

#include <zip.h>

#include <algorithm>
#include <deque>

namespace mw {
namespace {

constexpr int deflate_level = 6;
constexpr std::uint16_t first_of_january_1980 = 1 << 5 | 1;
constexpr std::uint32_t plain_file_mode = 0100644U << 16;
constexpr char empty_zip[22] = "PK\5\6";

// One end of a libzip stream. Exceptions cannot pass through the library, so they wait in
// `failure`.
class ZipSource {
public:
    explicit ZipSource(std::exception_ptr& failure) : failure_(failure) {}
    virtual ~ZipSource() = default;

    static zip_int64_t callback(void* self, void* data, zip_uint64_t length,
                                zip_source_cmd_t command) {
        auto& source = *static_cast<ZipSource*>(self);
        if (command == ZIP_SOURCE_ERROR) {
            const zip_error_t error{ZIP_ER_INTERNAL};
            return zip_error_to_data(&error, data, length);
        }
        try {
            return source.obey(command, data, length);
        } catch (...) {
            source.failure_ = std::current_exception();
            return -1;
        }
    }

private:
    virtual zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) = 0;

    std::exception_ptr& failure_;
};

// Holds an entry's contents only while libzip reads them.
class EntrySource : public ZipSource {
public:
    EntrySource(std::exception_ptr& failure, ArchivedFile file)
        : ZipSource(failure), file_(std::move(file)) {}

private:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = file_.entry->size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_OPEN:
            contents_ = file_.read();
            unread_ = contents_.bytes();
            return 0;
        case ZIP_SOURCE_READ:
            length = std::min<zip_uint64_t>(length, unread_.size());
            std::ranges::copy(unread_.first(length), static_cast<std::uint8_t*>(data));
            unread_ = unread_.subspan(length);
            return length;
        case ZIP_SOURCE_CLOSE:
            contents_ = {};
            return 0;
        default:
            return 0;
        }
    }

    ArchivedFile file_;
    Blob contents_;
    ByteView unread_;
};

// libzip's own files would leave a stray draft behind when interrupted; an OutputFile does not.
class OutputSource : public ZipSource {
public:
    OutputSource(std::exception_ptr& failure, OutputFile& out) : ZipSource(failure), out_(out) {}

private:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_WRITE:
            out_.write({static_cast<const std::uint8_t*>(data), length});
            position_ += length;
            size_ = std::max(size_, position_);
            return length;
        case ZIP_SOURCE_SEEK_WRITE:
            position_ = zip_source_seek_compute_offset(position_, size_, data, length, nullptr);
            out_.seek(position_);
            return 0;
        case ZIP_SOURCE_TELL_WRITE:
            return position_;
        default:
            return 0;
        }
    }

    OutputFile& out_;
    std::uint64_t position_ = 0;
    std::uint64_t size_ = 0;
};

bool add_to_zip(zip_t* zip, const std::string& name, ZipSource& contents) {
    zip_source_t* source = zip_source_function(zip, ZipSource::callback, &contents);
    const zip_int64_t index = zip_file_add(zip, name.c_str(), source, ZIP_FL_ENC_GUESS);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, deflate_level) == 0 &&
           zip_file_set_dostime(zip, index, 0, first_of_january_1980, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, plain_file_mode) == 0;
}

} // namespace

void write_zip(const Archive& contents, OutputFile& out) {
    if (contents.entries().empty()) { // libzip would write nothing at all.
        out.write(bytes_of({empty_zip, sizeof empty_zip}));
        return;
    }
    std::exception_ptr failure;
    OutputSource output(failure, out);
    std::deque<EntrySource> inputs;
    zip_source_t* sink =
        zip_source_function_create(ZipSource::callback, static_cast<ZipSource*>(&output), nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
        zip_open_from_source(sink, ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
    if (!zip)
        throw std::bad_alloc();

    for (const Entry& entry : contents.entries())
        if (!add_to_zip(zip.get(), entry.name,
                        inputs.emplace_back(failure, ArchivedFile{contents, &entry})))
            fail(contents.origin(entry), "cannot go into a ZIP: {}", zip_strerror(zip.get()));
    zip_t* const closing = zip.release(); // Closing frees it, unless that fails.
    if (zip_close(closing) != 0)
        zip.reset(closing);
    if (failure)
        std::rethrow_exception(failure);
    if (zip)
        fail(Origin{contents.path().string()}, "cannot write: {}", zip_strerror(zip.get()));
}

} // namespace mw
