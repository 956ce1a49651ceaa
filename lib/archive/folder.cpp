#include "archive/folder.hpp"

#include "archive/rules.hpp"

#include <algorithm>
#include <set>

namespace mw {

namespace {

namespace fs = std::filesystem;

bool lies_within(const Path& path, const Path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class FolderWalk {
public:
    explicit FolderWalk(const Path& top) : top_(resolve_links(top).value_or(top)) {}

    FolderListing listing;

    void add_folder(const Path& folder, const std::string& prefix, bool external) {
        // Sorted, so that the same one of two links to a folder is followed on every system.
        std::vector<fs::directory_entry> items{fs::directory_iterator(folder), {}};
        std::ranges::sort(
            items, {}, [](const auto& item) -> auto& { return item.path().native(); });
        for (const fs::directory_entry& item : items) {
            const std::string leaf = item.path().filename().string();
            if (leaf.starts_with('.'))
                continue;
            if (is_link(item))
                add_link(item, prefix + leaf);
            else
                add_item(item, prefix + leaf, external);
        }
    }

private:
    void add_item(const fs::directory_entry& item, std::string name, bool external) {
        if (item.is_regular_file())
            listing.entries.push_back(
                {.name = std::move(name), .size = item.file_size(), .external = external});
        else if (item.is_directory())
            add_folder(item.path(), name + '/', external);
        else
            listing.skipped.push_back({std::move(name), SkippedFile::Cause::not_a_file});
    }

    void add_link(const fs::directory_entry& link, std::string name) {
        const std::optional<Path> target = resolve_links(link);
        if (!target)
            listing.skipped.push_back({std::move(name), SkippedFile::Cause::broken_link});
        else if (link.is_directory() && could_loop(link, *target))
            listing.skipped.push_back({std::move(name), SkippedFile::Cause::link_loop});
        else
            add_item(link, std::move(name), !lies_within(*target, top_));
    }

    bool could_loop(const Path& link, const Path& target) {
        return lies_within(resolve_links(link.parent_path()).value_or(target), target) ||
               !followed_.insert(target).second;
    }

    Path top_;
    std::set<Path> followed_;
};

} // namespace

FolderListing list_folder(const Path& folder) {
    FolderWalk walk(folder);
    try {
        walk.add_folder(folder, "", false);
    } catch (const fs::filesystem_error& error) {
        fail(Origin{error.path1().string()}, "cannot read: {}", error.code().message());
    }
    std::ranges::sort(walk.listing.entries, {}, &Entry::name);
    return std::move(walk.listing);
}

Findings skipped_files(const Archive& folder) {
    Findings findings;
    for (const auto& [name, cause] : folder.skipped()) {
        const Origin origin{(folder.path() / name).generic_string()};
        switch (cause) {
        case SkippedFile::Cause::broken_link:
            findings.push_back(
                {&broken_link, origin,
                 "it is a link to a file that is not there; fix the link, or delete it"});
            break;
        case SkippedFile::Cause::link_loop:
            findings.push_back({&file_skipped, origin,
                                "this link was not followed: it leads to a folder above it, or to "
                                "one that another "
                                "link already leads to"});
            break;
        case SkippedFile::Cause::not_a_file:
            findings.push_back(
                {&file_skipped, origin, "it is a pipe or a device, and was not read"});
            break;
        }
    }
    return findings;
}

} // namespace mw
