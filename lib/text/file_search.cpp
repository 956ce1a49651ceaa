#include "text/file_search.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text.hpp"

namespace mw::script {
namespace {

// A script in "voxels/" names its neighbours "voxels/a.kvx", from the game's folder. If the first
// component of `name` is a folder that holds the script, this is the folder above that one.
std::optional<Path> game_folder_above(const Path& folder, std::string_view name) {
    const std::size_t slash = name.find('/');
    std::error_code ignored;
    Path above = slash == std::string_view::npos ? Path() : canonical(folder / ".", ignored);
    for (; above.has_filename(); above = above.parent_path())
        if (equal_ignoring_case(above.filename().string(), name.substr(0, slash)))
            return proximate(above.parent_path(), ignored);
    return std::nullopt;
}

Path folder_holding(const Path& script) {
    return script.has_parent_path() ? script.parent_path() : ".";
}

} // namespace

Origin FoundFile::origin() const {
    const Path* path = std::get_if<Path>(&place_);
    return path != nullptr ? Origin{path->lexically_normal().generic_string()}
                           : std::get<ArchivedFile>(place_).origin();
}

Blob FoundFile::read() const {
    const auto* archived = std::get_if<ArchivedFile>(&place_);
    return archived != nullptr ? archived->read() : read_file(origin().file);
}

std::string tidy_path(std::string_view name) {
    std::string tidy;
    for (const std::string_view component : split_words(name, "/\\"))
        if (component != ".")
            tidy.append(tidy.empty() ? "" : "/").append(component);
    return tidy;
}

FileSearch::FileSearch(LoadOrder files, const Path& root_script)
    : files_(std::move(files)), folder_(folder_holding(root_script)) {}

std::optional<FoundFile> FileSearch::find(std::string_view name) {
    const std::string tidy = tidy_path(name);
    if (auto found = folder_ ? find_below(*folder_, tidy) : std::nullopt)
        return found;
    if (auto archived = files_.find(tidy))
        return FoundFile(std::move(*archived));
    const auto above = folder_ ? game_folder_above(*folder_, tidy) : std::nullopt;
    return above ? find_below(*above, tidy) : std::nullopt;
}

std::optional<FoundFile> FileSearch::find_beside(const Path& script, std::string_view name) {
    return find_below(folder_holding(script), tidy_path(name));
}

std::optional<FoundFile> FileSearch::find_in_namespace(std::string_view folder,
                                                       std::string_view stem) {
    const auto [known, is_new] = namespaces_.try_emplace(to_upper(folder));
    if (is_new)
        known->second = index_namespace(folder);
    const auto file = known->second.find(to_upper(stem));
    return file == known->second.end() ? std::nullopt : std::optional(file->second);
}

std::map<std::string, FoundFile> FileSearch::index_namespace(std::string_view folder) {
    std::map<std::string, FoundFile> files;
    const auto add = [&](const Archive& archive, const std::string& prefix) {
        for (const Entry& entry : archive.entries())
            if (archive.kind() == ArchiveKind::wad || to_upper(entry.name).starts_with(prefix))
                files.insert_or_assign(to_upper(stem_of(entry.name)), FoundFile({archive, &entry}));
    };
    for (const Archive& archive : files_.archives())
        add(archive, to_upper(folder) + '/');
    if (!folder_)
        return files;
    // A script below filter/ also sees what the top of its package holds.
    for (const auto& top : {game_folder_above(*folder_, "filter/"), folder_}) {
        if (!top)
            continue;
        const auto item = listing(*top).find(to_upper(folder));
        if (item != listing(*top).end() && is_directory(*top / *item->second.begin()))
            add(Archive::open(*top / *item->second.begin()), "");
    }
    return files;
}

std::string FileSearch::hint(std::string_view name) {
    const std::string tidy = tidy_path(name);
    const std::string_view folder = without_leaf(tidy);
    SpellingHint spelling(leaf_of(tidy));
    if (folder_)
        for (const auto& item : listing(*folder_ / folder))
            spelling.consider(*item.second.begin());
    for (const Archive& archive : files_.archives())
        for (const Entry& entry : archive.entries())
            if (equal_ignoring_case(without_leaf(entry.name), folder))
                spelling.consider(leaf_of(entry.name));
    return spelling.suffix();
}

std::optional<FoundFile> FileSearch::find_below(const Path& folder, std::string_view name) {
    // Going by listings gives each name as it is stored, even where the system ignores case.
    Path relative;
    for (const std::string_view component : split_words(name, "/")) {
        const Listing& items = listing(folder / relative);
        const auto item = items.find(to_upper(component));
        if (item == items.end() && component != "..")
            return std::nullopt;
        const bool is_exact = item == items.end() || item->second.contains(std::string(component));
        relative /= is_exact ? component : *item->second.begin();
    }
    std::error_code ignored;
    if (!is_regular_file(folder / relative, ignored))
        return std::nullopt;
    return FoundFile(folder / relative, relative.generic_string());
}

const FileSearch::Listing& FileSearch::listing(const Path& folder) {
    const auto [known, is_new] = listings_.try_emplace(folder);
    std::error_code ignored; // A folder that is not there is an empty one.
    if (is_new)
        for (const auto& item : std::filesystem::directory_iterator(folder, ignored)) {
            const std::string leaf = item.path().filename().string();
            known->second[to_upper(leaf)].insert(leaf);
        }
    return known->second;
}

} // namespace mw::script
