#include "archive/folder.hpp"

#include <algorithm>

namespace mw {
namespace {

void add_folder(const Path& folder, const std::string& prefix, std::vector<Entry>& entries) {
    for (const auto& item : std::filesystem::directory_iterator(folder)) {
        const std::string leaf = item.path().filename().string();
        if (leaf.starts_with('.'))
            continue;
        if (item.is_regular_file())
            entries.push_back({prefix + leaf, 0, item.file_size()});
        else if (item.is_directory() && !item.is_symlink()) // A link could lead in a circle.
            add_folder(item.path(), prefix + leaf + '/', entries);
    }
}

} // namespace

std::vector<Entry> read_folder_directory(const Path& folder) {
    std::vector<Entry> entries;
    try {
        add_folder(folder, "", entries);
    } catch (const std::filesystem::filesystem_error& error) {
        fail(Origin{error.path1().string()}, "cannot read: {}", error.code().message());
    }
    std::ranges::sort(entries, {}, &Entry::name);
    return entries;
}

} // namespace mw
