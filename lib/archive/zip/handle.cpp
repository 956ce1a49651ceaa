#include "archive/zip/handle.hpp"

#include "archive/zip.hpp"
#include "base/byte_reader.hpp"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

// A ZIP as a whole. With libzip's own files, an interrupt would leave a stray draft behind.
class ZipFileSource : public ZipSource {
public:
    ZipFileSource(std::exception_ptr& failure, Origin origin, const SystemFile* in, OutputFile* out)
        : ZipSource(failure), origin_(std::move(origin)), in_(in), out_(out) {
        if (in != nullptr) {
            start_ = find_zip(*in).value_or(0);
            in_size_ = in->size() - start_;
        }
    }

private:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return out_ == nullptr
                       ? ZIP_SOURCE_SUPPORTS_SEEKABLE
                       : ZIP_SOURCE_SUPPORTS_WRITABLE |
                             ZIP_SOURCE_MAKE_COMMAND_BITMASK(ZIP_SOURCE_BEGIN_WRITE_CLONING);
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = in_size_;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            return read({static_cast<std::uint8_t*>(data), length});
        case ZIP_SOURCE_SEEK:
            return seek(in_position_, in_size_, data, length);
        case ZIP_SOURCE_TELL:
            return in_position_;
        case ZIP_SOURCE_BEGIN_WRITE:
        case ZIP_SOURCE_BEGIN_WRITE_CLONING: // The first `length` bytes stay as they are.
            if (in_ != nullptr)
                out_->copy_from(*in_, 0, start_ + length);
            out_size_ = out_position_ = length;
            return 0;
        case ZIP_SOURCE_WRITE:
            out_->write({static_cast<const std::uint8_t*>(data), length});
            out_position_ += length;
            out_size_ = std::max(out_size_, out_position_);
            return length;
        case ZIP_SOURCE_SEEK_WRITE: {
            const zip_int64_t result = seek(out_position_, out_size_, data, length);
            out_->seek(start_ + out_position_);
            return result;
        }
        case ZIP_SOURCE_TELL_WRITE:
            return out_position_;
        default:
            return 0;
        }
    }

    static zip_int64_t seek(std::uint64_t& position, std::uint64_t size, void* data,
                            zip_uint64_t length) {
        const zip_int64_t to =
            zip_source_seek_compute_offset(position, size, data, length, nullptr);
        if (to < 0)
            return -1;
        position = to;
        return 0;
    }

    // libzip asks for a few bytes at a time, so they come from a buffer.
    std::size_t read(std::span<std::uint8_t> into) {
        constexpr std::uint64_t buffer_size = 16 << 10;
        if (in_position_ < buffered_from_ ||
            in_position_ >= buffered_from_ + buffer_.bytes().size()) {
            const std::uint64_t wanted = std::max<std::uint64_t>(buffer_size, into.size());
            buffer_ = in_->read(start_ + in_position_, std::min(wanted, in_size_ - in_position_),
                                origin_);
            buffered_from_ = in_position_;
        }
        const ByteView ready = buffer_.bytes().subspan(in_position_ - buffered_from_);
        const std::size_t count = std::min(into.size(), ready.size());
        std::copy_n(ready.data(), count, into.data()); // GCC 12's ranges::copy goes byte by byte.
        in_position_ += count;
        return count;
    }

    Origin origin_;
    const SystemFile* in_;
    OutputFile* out_;
    std::uint64_t start_ = 0; // All positions and sizes count from here.
    std::uint64_t in_size_ = 0;
    std::uint64_t in_position_ = 0;
    std::uint64_t out_size_ = 0;
    std::uint64_t out_position_ = 0;
    Blob buffer_;
    std::uint64_t buffered_from_ = 0;
};

} // namespace

zip_int64_t ZipSource::callback(void* self, void* data, zip_uint64_t length,
                                zip_source_cmd_t command) {
    auto& source = *static_cast<ZipSource*>(self);
    if (command == ZIP_SOURCE_ERROR) {
        const zip_error_t error{ZIP_ER_INCONS};
        return zip_error_to_data(&error, data, length);
    }
    try {
        return source.obey(command, data, length);
    } catch (...) {
        source.failure_ = std::current_exception();
        return -1;
    }
}

// The record that ends a ZIP says where the directory before it ends. If something was put in front
// of the ZIP afterwards, the record lies that much further on.
std::optional<std::uint64_t> find_zip(const SystemFile& file) {
    constexpr std::size_t end_record = 22;
    constexpr std::size_t zip64_locator = 20;
    constexpr std::size_t zip64_records = 56 + zip64_locator;
    const std::uint64_t size = file.size();
    if (size < end_record)
        return std::nullopt;
    if (is_zip(file.read(0, end_record, {}).bytes()))
        return 0;

    const auto length = std::min<std::uint64_t>(size, zip64_records + end_record + UINT16_MAX);
    const Blob tail = file.read(size - length, length, {});
    const std::size_t at = tail.text().rfind("PK\5\6", length - end_record);
    if (at == std::string_view::npos)
        return std::nullopt;
    ByteReader directory = ByteReader(tail).at(at + 12);
    std::uint64_t claimed = std::uint64_t{directory.u32()} + directory.u32();
    std::uint64_t actual = size - length + at;
    if (at >= zip64_records && tail.text().substr(at - zip64_locator).starts_with("PK\6\7")) {
        claimed = ByteReader(tail).at(at - zip64_locator + 8).read<std::uint64_t>();
        actual -= zip64_records;
    }
    return claimed <= actual ? std::optional(actual - claimed) : std::nullopt;
}

ZipHandle::ZipHandle(const Path& path, const SystemFile* in, OutputFile* out)
    : origin_{path.string()}, source_(std::make_unique<ZipFileSource>(failure_, origin_, in, out)) {
    zip_source_t* source = zip_source_function_create(ZipSource::callback, source_.get(), nullptr);
    if (source == nullptr)
        throw std::bad_alloc();
    const int mode = in == nullptr ? ZIP_CREATE | ZIP_TRUNCATE : out == nullptr ? ZIP_RDONLY : 0;
    zip_error_t error{};
    zip_.reset(zip_open_from_source(source, mode, &error));
    if (zip_)
        return;
    zip_source_free(source);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> freed(&error, zip_error_fini);
    if (zip_error_code_zip(&error) == ZIP_ER_NOZIP)
        mw::fail(origin_, "cut off: the directory that ends a ZIP is missing");
    fail(origin_, "damaged", &error);
}

void ZipHandle::close() {
    zip_t* const closing = zip_.release(); // Closing frees it, unless that fails.
    if (zip_close(closing) != 0) {
        zip_.reset(closing);
        fail(origin_, "cannot write");
    }
    if (failure_)
        std::rethrow_exception(failure_);
}

void ZipHandle::fail(const Origin& origin, std::string_view what, zip_error_t* error) {
    if (failure_)
        std::rethrow_exception(std::exchange(failure_, nullptr));
    mw::fail(origin, "{}: {}", what, zip_error_strerror(error));
}

} // namespace mw
