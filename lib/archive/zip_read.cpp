#include "archive/zip.hpp"

#include <zip.h>

#include <array>
#include <mutex>

namespace mw {
namespace {

// Many entries can be in memory at once, so what they claim is also bounded as a whole.
constexpr std::uint64_t harmless_size = 128 << 20;
constexpr int most_expansion = 100;

class ZipStore : public Store {
public:
    explicit ZipStore(const Path& path) : name_(path.string()) {
        int code = 0;
        zip_.reset(zip_open(name_.c_str(), ZIP_RDONLY, &code));
        if (code == ZIP_ER_NOZIP)
            fail(Origin{name_}, "cut off: the directory that ends a ZIP is missing");
        if (!zip_) {
            zip_error_t error;
            zip_error_init_with_code(&error, code);
            const std::string cause = zip_error_strerror(&error);
            zip_error_fini(&error);
            fail(Origin{name_}, "damaged: {}", cause);
        }
    }

    std::vector<Entry> directory() {
        std::vector<Entry> entries;
        double unpacked = 0; // Claims of 64 bits each could overflow an integer.
        const std::uint64_t count = zip_get_num_entries(zip_.get(), 0);
        for (std::uint64_t index = 0; index < count; ++index) {
            const zip_stat_t row = row_at(index);
            const std::string_view name = row.name;
            unpacked += static_cast<double>(row.size);
            if (row.size > 0 || !(name.ends_with('/') || name.ends_with('\\')))
                entries.push_back({std::string(name), index, row.size});
        }
        const std::uint64_t packed = SystemFile::open(name_).size();
        swells_too_much_ = unpacked > double(std::max(harmless_size, most_expansion * packed));
        return entries;
    }

    Origin origin(const Entry& entry) const override { return {name_, entry.name}; }

    Blob read(const Entry& entry) const override {
        if (entry.size > max_unzipped_size)
            fail(origin(entry), "it unpacks to {} bytes, and the limit is {}", entry.size,
                 max_unzipped_size);
        if (swells_too_much_)
            fail(origin(entry),
                 "the archive unpacks to more than {} MiB and {} times its size, which is the "
                 "limit; extract it first",
                 harmless_size >> 20, most_expansion);
        Bytes bytes;
        bytes.reserve(entry.size);
        stream(entry,
               [&](ByteView piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); });
        return {origin(entry), std::move(bytes)};
    }

    void stream(const Entry& entry, const ByteSink& sink) const override {
        const std::lock_guard lock(mutex_);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip_.get(), entry.offset, 0), zip_fclose);
        if (!file)
            fail(origin(entry), "cannot unpack: {}", zip_strerror(zip_.get()));
        std::array<std::uint8_t, 64 << 10> buffer;
        std::uint64_t done = 0;
        while (const zip_int64_t got = zip_fread(file.get(), buffer.data(), buffer.size())) {
            if (got < 0)
                fail(origin(entry), "damaged: {}", zip_file_strerror(file.get()));
            done += got;
            if (done > entry.size)
                break;
            sink(ByteView(buffer).first(got));
        }
        if (done != entry.size)
            fail(origin(entry), "damaged: it does not unpack to the {} bytes it claims",
                 entry.size);
    }

    std::uint32_t crc(const Entry& entry) const override { return row_at(entry.offset).crc; }

private:
    zip_stat_t row_at(std::uint64_t index) const {
        const std::lock_guard lock(mutex_);
        zip_stat_t row;
        if (zip_stat_index(zip_.get(), index, 0, &row) != 0)
            fail(Origin{name_}, "damaged: {}", zip_strerror(zip_.get()));
        return row;
    }

    std::string name_;
    bool swells_too_much_ = false;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    mutable std::mutex mutex_; // libzip's handle is for one thread at a time.
};

} // namespace

bool is_zip(ByteView start) {
    return text_of(start).starts_with("PK\3\4") || text_of(start).starts_with("PK\5\6");
}

OpenZip open_zip(const Path& path) {
    auto store = std::make_unique<ZipStore>(path);
    std::vector<Entry> entries = store->directory();
    return {std::move(entries), std::move(store)};
}

} // namespace mw
