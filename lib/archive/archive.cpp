#include "archive/archive.hpp"

#include "archive/folder.hpp"
#include "archive/grp.hpp"
#include "archive/rff.hpp"
#include "archive/ssi.hpp"
#include "archive/store.hpp"
#include "archive/stub_file.hpp"
#include "archive/wad.hpp"
#include "archive/zip.hpp"
#include "base/name.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace mw {
namespace {

// A format whose entries are ranges of the file.
struct RangeFormat {
    ArchiveKind kind;
    bool (*recognises)(ByteView start);
    std::vector<Entry> (*read_directory)(ByteReader in);
};

// SSI comes last, since it has no magic.
constexpr RangeFormat range_formats[] = {
    {ArchiveKind::grp, is_grp, read_grp_directory},
    {ArchiveKind::wad, is_wad, read_wad_directory},
    {ArchiveKind::rff, is_rff, read_rff_directory},
    {ArchiveKind::ssi, is_ssi, read_ssi_directory},
};

constexpr std::string_view archive_extensions[] = {".grp",  ".zip", ".pk3", ".pk4",
                                                   ".ipk3", ".wad", ".ssi", ".rff"};

bool is_finder_file(const Entry& entry) {
    const std::string_view leaf = leaf_of(entry.name);
    return leaf.starts_with("._") || leaf == ".DS_Store" || entry.name.starts_with("__MACOSX/") ||
           entry.name.find("/__MACOSX/") != std::string::npos;
}

} // namespace

std::string_view name_of(ArchiveKind kind) {
    constexpr std::string_view names[] = {"GRP", "WAD", "ZIP", "SSI", "RFF", "folder", "file"};
    return names[static_cast<int>(kind)];
}

struct Archive::State {
    Path path;
    ArchiveKind kind;
    std::vector<Entry> entries;
    std::unique_ptr<const Store> store;
    std::vector<SkippedFile> skipped;
    // Made when first asked for, since many an archive is only ever gone through in order.
    mutable std::unordered_map<Name, const Entry*> last_by_name;
    mutable std::once_flag indexed;
};

Archive::Archive(const Path& path, ArchiveKind kind, std::vector<Entry> entries,
                 std::unique_ptr<const Store> store, std::vector<SkippedFile> skipped)
    : state_(new State{path, kind, std::move(entries), std::move(store), std::move(skipped)}) {}

std::optional<Archive> Archive::try_open(const Path& path, bool expected,
                                         FinderFiles finder_files) {
    if (std::error_code ignored; is_directory(path, ignored)) {
        FolderListing listing = list_folder(path);
        return Archive(path, ArchiveKind::folder, std::move(listing.entries), folder_store(path),
                       std::move(listing.skipped));
    }

    SystemFile file = SystemFile::open(path);
    const std::uint64_t size = file.size();
    const Origin origin{path.string()};
    const Blob start = file.read(0, std::min<std::uint64_t>(size, longest_ssi_header), origin);
    if (is_stub(start.bytes())) {
        OpenStub stub = open_stub(file.read(0, size, origin));
        return Archive(path, stub.kind, std::move(stub.entries), std::move(stub.store));
    }
    for (const RangeFormat& format : range_formats) {
        if (format.recognises(start.bytes())) {
            std::vector<Entry> entries = format.read_directory(file.read(0, size, origin));
            return Archive(path, format.kind, std::move(entries),
                           range_store(std::move(file), path));
        }
    }
    if (!is_zip(start.bytes()) && !(expected && ends_as_zip(file)))
        return std::nullopt;
    OpenZip zip = open_zip(std::move(file), path);
    if (finder_files == FinderFiles::hidden)
        std::erase_if(zip.entries, is_finder_file);
    return Archive(path, ArchiveKind::zip, std::move(zip.entries), std::move(zip.store));
}

Archive Archive::open(const Path& path, FinderFiles finder_files) {
    std::optional<Archive> archive = try_open(path, true, finder_files);
    if (!archive)
        fail(Origin{path.string()}, "not an archive: it starts like no GRP, ZIP, WAD, SSI or RFF");
    return std::move(*archive);
}

Archive Archive::open_any(const Path& path) {
    const std::string name = path.string();
    const auto ends_in = [&](std::string_view extension) { return has_extension(name, extension); };
    if (std::ranges::any_of(archive_extensions, ends_in))
        return open(path);
    std::optional<Archive> archive = try_open(path, ends_in(".exe"), FinderFiles::hidden);
    return archive ? std::move(*archive) : of_file(path);
}

Archive Archive::of_file(const Path& path) {
    return {path,
            ArchiveKind::loose_file,
            {{path.filename().string(), 0, SystemFile::open(path).size()}},
            folder_store(path.parent_path())};
}

Archive Archive::of_rff(const Blob& file) {
    const std::string path = file.origin().describe();
    const auto owner = std::make_shared<const Blob>(file);
    std::vector<Entry> entries = read_rff_directory(file);
    std::vector<NamedFile> files;
    files.reserve(entries.size());
    for (Entry& entry : entries) {
        const ByteView stored = file.bytes().subspan(entry.offset, entry.size);
        const Origin origin{path, entry.name};
        entry.offset = files.size();
        files.push_back({entry.name, std::exchange(entry.scrambled, false)
                                         ? Blob(origin, unscramble_rff_file(stored))
                                         : Blob(origin, stored, owner)});
    }
    return {path, ArchiveKind::rff, std::move(entries), gathered_store(std::move(files))};
}

Archive Archive::gather(const Path& path, ArchiveKind kind, std::vector<NamedFile> files,
                        std::vector<SkippedFile> skipped) {
    std::vector<Entry> entries;
    entries.reserve(files.size());
    for (const NamedFile& file : files) {
        const auto* archived = std::get_if<ArchivedFile>(&file.contents);
        Entry& entry = entries.emplace_back(Entry{file.name, entries.size()});
        entry.size = archived != nullptr ? archived->entry->size
                                         : std::get<Blob>(file.contents).bytes().size();
        entry.external = archived != nullptr && archived->entry->external;
    }
    return {path, kind, std::move(entries), gathered_store(std::move(files)), std::move(skipped)};
}

ArchiveKind Archive::kind() const {
    return state_->kind;
}

const Path& Archive::path() const {
    return state_->path;
}

std::span<const Entry> Archive::entries() const {
    return state_->entries;
}

std::span<const SkippedFile> Archive::skipped() const {
    return state_->skipped;
}

const Entry* Archive::find(std::string_view name) const {
    std::call_once(state_->indexed, [&] {
        state_->last_by_name.reserve(entries().size());
        for (const Entry& entry : entries())
            state_->last_by_name[Name(entry.name)] = &entry;
    });
    const auto found = state_->last_by_name.find(Name(name));
    return found == state_->last_by_name.end() ? nullptr : found->second;
}

Origin Archive::origin(const Entry& entry) const {
    return state_->store->origin(entry);
}

Blob Archive::read(const Entry& entry) const {
    return state_->store->read(entry);
}

Blob Archive::read_start(const Entry& entry, std::size_t count) const {
    return count < entry.size ? state_->store->read_start(entry, count) : read(entry);
}

const Store& store_of(const Archive& archive) {
    return *archive.state_->store;
}

void Archive::stream(const Entry& entry, const ByteSink& sink) const {
    state_->store->stream(entry, sink);
}

void Archive::copy(const Entry& entry, OutputFile& out) const {
    state_->store->copy(entry, out);
}

std::uint32_t Archive::crc(const Entry& entry) const {
    return state_->store->crc(entry);
}

Origin NamedFile::origin() const {
    return std::visit([](const auto& held) -> Origin { return held.origin(); }, contents);
}

std::vector<NamedFile> files_of(const Archive& archive) {
    std::vector<NamedFile> files;
    files.reserve(archive.entries().size());
    for (const Entry& entry : archive.entries())
        files.push_back({entry.name, ArchivedFile{archive, &entry}});
    return files;
}

} // namespace mw
