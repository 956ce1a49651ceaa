#include "archive/folder.hpp"

#include <algorithm>
#include <set>

namespace mw {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
public:
    std::vector<Entry> entries;

    void add(const Path& folder, const std::string& prefix) {
        // Sorted, so that the same one of two links to a folder is followed on every system.
        std::vector<fs::directory_entry> items{fs::directory_iterator(folder), {}};
        std::ranges::sort(
            items, {}, [](const auto& item) -> auto& { return item.path().native(); });
        for (const fs::directory_entry& item : items) {
            const std::string leaf = item.path().filename().string();
            if (leaf.starts_with('.'))
                continue;
            if (item.is_regular_file())
                entries.push_back({prefix + leaf, 0, item.file_size()});
            else if (item.is_directory() && (!item.is_symlink() || may_follow(item.path())))
                add(item.path(), prefix + leaf + '/');
        }
    }

private:
    // A link upward, or to where a link has led before, could lead in a circle.
    bool may_follow(const Path& link) {
        const Path target = fs::canonical(link);
        const Path home = fs::canonical(link.parent_path());
        const bool upward = std::ranges::mismatch(target, home).in1 == target.end();
        return !upward && followed_.insert(target).second;
    }

    std::set<Path> followed_;
};

} // namespace

std::vector<Entry> read_folder_directory(const Path& folder) {
    FolderWalk walk;
    try {
        walk.add(folder, "");
    } catch (const fs::filesystem_error& error) {
        fail(Origin{error.path1().string()}, "cannot read: {}", error.code().message());
    }
    std::ranges::sort(walk.entries, {}, &Entry::name);
    return std::move(walk.entries);
}

} // namespace mw
