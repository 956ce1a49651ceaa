#include "archive/zip.hpp"

#include "archive/zip/handle.hpp"
#include "archive/zip/lzma.hpp"

#include <algorithm>
#include <array>
#include <mutex>

namespace mw {
namespace {

// Many entries can be in memory at once, so what they claim is also bounded as a whole.
constexpr std::uint64_t harmless_size = 128 << 20;
constexpr int most_expansion = 100;

std::string method_name(int method) {
    constexpr std::pair<int, std::string_view> names[] = {
        {ZIP_CM_SHRINK, "Shrink"}, {ZIP_CM_IMPLODE, "Implode"}, {ZIP_CM_DEFLATE64, "Deflate64"},
        {ZIP_CM_BZIP2, "bzip2"},   {93, "Zstandard"},           {ZIP_CM_PPMD, "PPMd"}};
    for (const auto& [number, name] : names)
        if (number == method)
            return std::string(name);
    return fmt::format("method {}", method);
}

bool needs_liblzma(const zip_stat_t& row) {
    return row.comp_method == ZIP_CM_LZMA || row.comp_method == ZIP_CM_XZ;
}

void drain(const ByteSource& source, const ByteSink& sink) {
    for (ByteView piece = source(); !piece.empty(); piece = source())
        sink(piece);
}

class ZipStore : public Store {
public:
    ZipStore(SystemFile file, const Path& path)
        : name_(path.string()), file_(std::move(file)), zip_(path, &file_, nullptr) {}

    std::vector<Entry> directory() {
        std::vector<Entry> entries;
        double unpacked = 0; // Claims of 64 bits each could overflow an integer.
        const std::uint64_t count = zip_get_num_entries(zip_.get(), 0);
        for (std::uint64_t index = 0; index < count; ++index) {
            const zip_stat_t row = row_at(index);
            std::string name = row.name;
            std::ranges::replace(name, '\\', '/');
            unpacked += static_cast<double>(row.size);
            if (row.size > 0 || !name.ends_with('/'))
                entries.push_back({std::move(name), index, row.size});
        }
        swells_too_much_ =
            unpacked > double(std::max(harmless_size, most_expansion * file_.size()));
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
        return collect(entry, entry.size, [&](const ByteSink& sink) { stream(entry, sink); });
    }

    Blob read_start(const Entry& entry, std::size_t count) const override {
        return collect(entry, count, [&](const ByteSink& sink) { unpack(entry, count, sink); });
    }

    void stream(const Entry& entry, const ByteSink& sink) const override {
        std::uint64_t done = 0;
        std::uint32_t so_far = 0;
        const zip_stat_t row = row_at(entry.offset);
        // One byte more is asked for, so that libzip comes to the end and checks the CRC there.
        unpack(entry, entry.size + (needs_liblzma(row) ? 0 : 1), [&](ByteView piece) {
            done += piece.size();
            if (needs_liblzma(row))
                so_far = crc32(piece, so_far);
            if (done <= entry.size)
                sink(piece);
        });
        if (done != entry.size)
            fail(origin(entry), "damaged: it does not unpack to the {} bytes it claims",
                 entry.size);
        if (needs_liblzma(row) && so_far != row.crc)
            fail(origin(entry), "damaged: CRC error");
    }

    std::uint32_t crc(const Entry& entry) const override { return row_at(entry.offset).crc; }

    std::function<Blob()> deflated(const Entry& entry) const override {
        const zip_stat_t row = row_at(entry.offset);
        if (row.comp_method != ZIP_CM_DEFLATE)
            return {};
        return [this, &entry] {
            stream(entry, [](ByteView) {}); // Damage must not be handed on unnoticed.
            return collect(entry, 0, [&](const ByteSink& sink) {
                open(entry, ZIP_FL_COMPRESSED, UINT64_MAX,
                     [&](const ByteSource& source) { drain(source, sink); });
            });
        };
    }

private:
    Blob collect(const Entry& entry, std::size_t expected,
                 const std::function<void(const ByteSink&)>& produce) const {
        Bytes bytes;
        bytes.reserve(expected);
        produce([&](ByteView piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); });
        return {origin(entry), std::move(bytes)};
    }

    // Gives `sink` no more than `limit` bytes.
    void unpack(const Entry& entry, std::uint64_t limit, const ByteSink& sink) const {
        const zip_stat_t row = row_at(entry.offset);
        if (row.encryption_method != ZIP_EM_NONE)
            fail(origin(entry), "cannot unpack: it has a password, and no game reads such a ZIP");
        if (needs_liblzma(row)) {
            const auto decode = row.comp_method == ZIP_CM_XZ ? unpack_xz : unpack_lzma;
            open(entry, ZIP_FL_COMPRESSED, UINT64_MAX,
                 [&](const ByteSource& source) { decode(source, limit, sink, origin(entry)); });
        } else if (zip_compression_method_supported(row.comp_method, 0) != 0) {
            open(entry, 0, limit, [&](const ByteSource& source) { drain(source, sink); });
        } else {
            fail(origin(entry),
                 "cannot unpack: it is compressed with {}; zip it again with Deflate",
                 method_name(row.comp_method));
        }
    }

    // Lends `use` the first `limit` bytes that libzip gives for the entry.
    void open(const Entry& entry, zip_flags_t flags, std::uint64_t limit,
              const std::function<void(const ByteSource&)>& use) const {
        const std::lock_guard lock(mutex_);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(zip_.get(), entry.offset, flags), zip_fclose);
        if (!file)
            zip_.fail(origin(entry), "cannot unpack");
        std::array<std::uint8_t, 64 << 10> buffer;
        use([&] {
            const zip_int64_t got =
                zip_fread(file.get(), buffer.data(), std::min<std::uint64_t>(buffer.size(), limit));
            if (got < 0)
                zip_.fail(origin(entry), "damaged", zip_file_get_error(file.get()));
            limit -= got;
            return ByteView(buffer).first(got);
        });
    }

    zip_stat_t row_at(std::uint64_t index) const {
        const std::lock_guard lock(mutex_);
        zip_stat_t row;
        if (zip_stat_index(zip_.get(), index, 0, &row) != 0)
            zip_.fail({name_}, "damaged");
        return row;
    }

    std::string name_;
    SystemFile file_;
    bool swells_too_much_ = false;
    mutable ZipHandle zip_;
    mutable std::mutex mutex_;
};

} // namespace

bool is_zip(ByteView start) {
    return text_of(start).starts_with("PK\3\4") || text_of(start).starts_with("PK\5\6");
}

bool ends_as_zip(const SystemFile& file) {
    return find_zip(file).has_value();
}

OpenZip open_zip(SystemFile file, const Path& path) {
    auto store = std::make_unique<ZipStore>(std::move(file), path);
    std::vector<Entry> entries = store->directory();
    return {std::move(entries), std::move(store)};
}

} // namespace mw
