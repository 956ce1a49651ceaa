#include "archive/store.hpp"

#include "archive/rff.hpp"

namespace mw {
namespace {

class RangeStore : public Store {
public:
    RangeStore(SystemFile file, const Path& path) : file_(std::move(file)), name_(path.string()) {}

    Origin origin(const Entry& entry) const override { return {name_, entry.name}; }

    Blob read(const Entry& entry) const override {
        const Blob stored = file_.read(entry.offset, entry.size, origin(entry));
        return entry.scrambled ? Blob(origin(entry), unscramble_rff_file(stored.bytes())) : stored;
    }

    Blob read_start(const Entry& entry, std::size_t count) const override {
        Entry start = entry;
        start.size = count;
        return read(start);
    }

    void stream(const Entry& entry, const ByteSink& sink) const override {
        if (entry.scrambled)
            sink(read(entry).bytes());
        else
            file_.stream(entry.offset, entry.size, sink);
    }

    void copy(const Entry& entry, OutputFile& out) const override {
        if (entry.scrambled)
            Store::copy(entry, out);
        else
            out.copy_from(file_, entry.offset, entry.size);
    }

private:
    SystemFile file_;
    std::string name_;
};

class FolderStore : public Store {
public:
    explicit FolderStore(Path folder) : folder_(std::move(folder)) {}

    Origin origin(const Entry& entry) const override {
        return {(folder_ / entry.name).generic_string()};
    }

    Blob read(const Entry& entry) const override { return read_file(origin(entry).file); }

    Blob read_start(const Entry& entry, std::size_t count) const override {
        return SystemFile::open(origin(entry).file).read(0, count, origin(entry));
    }

    void stream(const Entry& entry, const ByteSink& sink) const override {
        SystemFile::open(origin(entry).file).stream(0, entry.size, sink);
    }

    void copy(const Entry& entry, OutputFile& out) const override {
        out.copy_from(SystemFile::open(origin(entry).file), 0, entry.size);
    }

private:
    Path folder_;
};

class GatheredStore : public Store {
public:
    explicit GatheredStore(std::vector<NamedFile> files) : files_(std::move(files)) {}

    Origin origin(const Entry& entry) const override { return files_[entry.offset].origin(); }

    Blob read(const Entry& entry) const override {
        const ArchivedFile* file = archived(entry);
        return file != nullptr ? file->read() : std::get<Blob>(files_[entry.offset].contents);
    }

    Blob read_start(const Entry& entry, std::size_t count) const override {
        if (const ArchivedFile* file = archived(entry))
            return file->archive.read_start(*file->entry, count);
        const auto whole = std::make_shared<const Blob>(read(entry));
        return {whole->origin(), whole->bytes().first(count), whole};
    }

    void stream(const Entry& entry, const ByteSink& sink) const override {
        if (const ArchivedFile* file = archived(entry))
            file->archive.stream(*file->entry, sink);
        else
            sink(read(entry).bytes());
    }

    void copy(const Entry& entry, OutputFile& out) const override {
        if (const ArchivedFile* file = archived(entry))
            file->archive.copy(*file->entry, out);
        else
            Store::copy(entry, out);
    }

    std::uint32_t crc(const Entry& entry) const override {
        const ArchivedFile* file = archived(entry);
        return file != nullptr ? file->archive.crc(*file->entry) : Store::crc(entry);
    }

    std::function<Blob()> deflated(const Entry& entry) const override {
        const ArchivedFile* file = archived(entry);
        return file != nullptr ? store_of(file->archive).deflated(*file->entry) : nullptr;
    }

private:
    const ArchivedFile* archived(const Entry& entry) const {
        return std::get_if<ArchivedFile>(&files_[entry.offset].contents);
    }

    std::vector<NamedFile> files_;
};

} // namespace

void Store::copy(const Entry& entry, OutputFile& out) const {
    stream(entry, [&](ByteView piece) { out.write(piece); });
}

std::uint32_t Store::crc(const Entry& entry) const {
    std::uint32_t so_far = 0;
    stream(entry, [&](ByteView piece) { so_far = crc32(piece, so_far); });
    return so_far;
}

std::unique_ptr<Store> range_store(SystemFile file, const Path& path) {
    return std::make_unique<RangeStore>(std::move(file), path);
}

std::unique_ptr<Store> folder_store(const Path& folder) {
    return std::make_unique<FolderStore>(folder);
}

std::unique_ptr<Store> gathered_store(std::vector<NamedFile> files) {
    return std::make_unique<GatheredStore>(std::move(files));
}

} // namespace mw
