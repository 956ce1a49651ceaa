#include "archive/archive.hpp"

#include "archive/folder.hpp"
#include "archive/grp.hpp"
#include "archive/rff.hpp"
#include "archive/ssi.hpp"
#include "archive/store.hpp"
#include "archive/wad.hpp"
#include "archive/zip.hpp"
#include "base/name.hpp"

#include <unordered_map>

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

constexpr std::string_view archive_extensions[] = {".grp", ".zip", ".pk3", ".wad", ".ssi", ".rff"};

[[noreturn]] void fail_as_no_archive(const Path& path) {
    fail(Origin{path.string()}, "not an archive: it starts like no GRP, ZIP, WAD, SSI or RFF");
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
    std::unordered_map<Name, const Entry*> last_by_name;
};

Archive::Archive(const Path& path, ArchiveKind kind, std::vector<Entry> entries,
                 std::unique_ptr<const Store> store) {
    auto state = std::make_shared<State>(State{path, kind, std::move(entries), std::move(store)});
    for (const Entry& entry : state->entries)
        state->last_by_name[Name(entry.name)] = &entry;
    state_ = std::move(state);
}

Archive Archive::open(const Path& path) {
    Archive archive = open_any(path);
    if (archive.kind() == ArchiveKind::loose_file)
        fail_as_no_archive(path);
    return archive;
}

Archive Archive::open_any(const Path& path) {
    if (std::error_code ignored; is_directory(path, ignored))
        return {path, ArchiveKind::folder, read_folder_directory(path), folder_store(path)};

    SystemFile file = SystemFile::open(path);
    const std::uint64_t size = file.size();
    const Origin origin{path.string()};
    const Blob start = file.read(0, std::min<std::uint64_t>(size, longest_ssi_header), origin);
    if (is_zip(start.bytes())) {
        OpenZip zip = open_zip(path);
        return {path, ArchiveKind::zip, std::move(zip.entries), std::move(zip.store)};
    }
    for (const RangeFormat& format : range_formats) {
        if (format.recognises(start.bytes())) {
            std::vector<Entry> entries = format.read_directory(file.read(0, size, origin));
            return {path, format.kind, std::move(entries), range_store(std::move(file), path)};
        }
    }
    for (const std::string_view extension : archive_extensions)
        if (has_extension(origin.file, extension))
            fail_as_no_archive(path);
    return of_file(path);
}

Archive Archive::of_file(const Path& path) {
    return {path,
            ArchiveKind::loose_file,
            {{path.filename().string(), 0, SystemFile::open(path).size()}},
            folder_store(path.parent_path())};
}

Archive Archive::gather(const Path& path, ArchiveKind kind, std::vector<NamedFile> files) {
    std::vector<Entry> entries;
    for (const NamedFile& file : files) {
        const auto* archived = std::get_if<ArchivedFile>(&file.contents);
        entries.push_back({file.name, entries.size(),
                           archived != nullptr ? archived->entry->size
                                               : std::get<Blob>(file.contents).bytes().size()});
    }
    return {path, kind, std::move(entries), gathered_store(std::move(files))};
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

const Entry* Archive::find(std::string_view name) const {
    const auto found = state_->last_by_name.find(Name(name));
    return found == state_->last_by_name.end() ? nullptr : found->second;
}

Origin Archive::origin(const Entry& entry) const {
    return state_->store->origin(entry);
}

Blob Archive::read(const Entry& entry) const {
    return state_->store->read(entry);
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

} // namespace mw
