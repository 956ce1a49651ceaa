#pragma once

#include "archive/archive.hpp"
#include "base/outputs.hpp"

namespace mw {

struct ArchiveChanges {
    std::vector<const Entry*> removed;
    std::vector<NamedFile> added; // One whose name is taken replaces the last entry of that name.
};

// A GRP or ZIP, open to be changed in place. Other runs that edit it wait meanwhile.
class ArchiveEdit {
public:
    // Throws if it is of another kind, or read-only.
    explicit ArchiveEdit(const Path& path);

    // As it was before any change.
    const Archive& archive() const { return archive_; }

    // Makes the changes, all or none, and keeps whatever else the file holds. Call it once.
    void apply(const ArchiveChanges& changes);

private:
    FileEdit file_;
    Archive archive_;
};

} // namespace mw
