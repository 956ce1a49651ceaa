#include "archive/archive.hpp"

#include "archive/folder.hpp"
#include "archive/grp.hpp"
#include "archive/wad.hpp"
#include "base/name.hpp"

#include <unordered_map>

namespace mw {

struct Archive::State {
    Path path;
    ArchiveKind kind = ArchiveKind::folder;
    std::vector<Entry> entries;
    std::unordered_map<Name, const Entry*> last_by_name;
    std::optional<SystemFile> file; // None where each entry is a file of its own.
};

Archive::Archive(std::shared_ptr<State> state) {
    for (const Entry& entry : state->entries)
        state->last_by_name[Name(entry.name)] = &entry;
    state_ = std::move(state);
}

Archive Archive::open(const Path& path) {
    Archive archive = open_any(path);
    if (archive.kind() == ArchiveKind::loose_file)
        fail(Origin{path.string()}, "not an archive: it starts like neither a GRP nor a WAD");
    return archive;
}

Archive Archive::open_any(const Path& path) {
    auto state = std::make_shared<State>();
    state->path = path;
    if (std::error_code ignored; is_directory(path, ignored)) {
        state->entries = read_folder_directory(path);
        return Archive(std::move(state));
    }

    SystemFile file = SystemFile::open(path);
    const std::uint64_t size = file.size();
    const Origin origin{path.string()};
    const Blob start = file.read(0, std::min<std::uint64_t>(size, grp_magic.size()), origin);
    if (start.text() == grp_magic) {
        state->kind = ArchiveKind::grp;
        state->entries = read_grp_directory(file.read(0, size, origin));
    } else if (is_wad(start.bytes())) {
        state->kind = ArchiveKind::wad;
        state->entries = read_wad_directory(file.read(0, size, origin));
    } else {
        // Left closed, since a command line can name more loose files than may be open at once.
        state->kind = ArchiveKind::loose_file;
        state->entries = {{path.filename().string(), 0, size}};
        return Archive(std::move(state));
    }
    state->file.emplace(std::move(file));
    return Archive(std::move(state));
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
    if (state_->file)
        return {path().string(), entry.name};
    return {(kind() == ArchiveKind::folder ? path() / entry.name : path()).generic_string()};
}

Blob Archive::read(const Entry& entry) const {
    if (state_->file)
        return state_->file->read(entry.offset, entry.size, origin(entry));
    return read_file(origin(entry).file);
}

void Archive::copy(const Entry& entry, OutputFile& out) const {
    if (state_->file)
        out.copy_from(*state_->file, entry.offset, entry.size);
    else
        out.copy_from(SystemFile::open(origin(entry).file), 0, entry.size);
}

} // namespace mw
