#pragma once

#include "archive/load_order.hpp"
#include "base/name.hpp"

#include <map>
#include <set>
#include <variant>

namespace mw::script {

// A file that a script named, on disk or in an archive. It is not opened until it is read.
class FoundFile {
public:
    FoundFile(Path path, std::string name) : name_(std::move(name)), place_(std::move(path)) {}
    explicit FoundFile(ArchivedFile file) : name_(file.name()), place_(std::move(file)) {}

    // As it is stored, relative to the folder or archive that was searched.
    const std::string& name() const { return name_; }
    // Whether a system that tells upper from lower case would look it up by exact spelling.
    bool is_loose() const { return origin().entry.empty(); }
    // Whether the load order gave it, and not a path on disk.
    bool is_in_archive() const { return holds_alternative<ArchivedFile>(place_); }
    Origin origin() const;
    Blob read() const;

private:
    std::string name_;
    std::variant<Path, ArchivedFile> place_;
};

// "./Voxels\\a.kvx" as "Voxels/a.kvx".
std::string tidy_path(std::string_view name);

// Where the names in a script lead: first below the folder of the root script, if it has one, then
// into the load order. Letter case is ignored, as it is on the systems that most mods come from.
class FileSearch {
public:
    FileSearch() = default;
    explicit FileSearch(LoadOrder files) : files_(std::move(files)) {}
    FileSearch(LoadOrder files, const Path& root_script);

    std::optional<FoundFile> find(std::string_view name);
    // Below the folder of `script` alone.
    std::optional<FoundFile> find_beside(const Path& script, std::string_view name);
    // The file that ZDoom would call `stem` in a namespace such as "voxels": at any depth below a
    // folder of that name, with any extension, or a lump of a WAD.
    std::optional<FoundFile> find_in_namespace(std::string_view folder, std::string_view stem);
    // "; did you mean voxels/a.kvx?" for a name that was not found, or nothing.
    std::string hint(std::string_view name);

private:
    using Listing = std::map<std::string, std::set<std::string>>; // Spellings by upper-case name.

    std::optional<FoundFile> find_below(const Path& folder, std::string_view name);
    const Listing& listing(const Path& folder);
    std::map<std::string, FoundFile> index_namespace(std::string_view folder);

    LoadOrder files_;
    std::optional<Path> folder_;
    std::map<Path, Listing> listings_; // Only folders that a name led through are ever listed.
    std::map<std::string, std::map<std::string, FoundFile>> namespaces_;
};

} // namespace mw::script
