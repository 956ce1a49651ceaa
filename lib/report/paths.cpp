#include "report/paths.hpp"

#include <cstdlib>

namespace mw {

std::optional<Path> nearest_folder_with(std::string_view name, const Path& start) {
    std::error_code ignored;
    for (Path folder = start;; folder = folder.parent_path()) {
        if (exists(folder / name, ignored))
            return folder;
        if (exists(folder / ".git", ignored) || !folder.has_relative_path())
            return std::nullopt;
    }
}

Path repository_top() {
    const char* workspace = std::getenv("GITHUB_WORKSPACE");
    return nearest_folder_with(".git").value_or(
        workspace != nullptr ? workspace : std::filesystem::current_path());
}

std::string path_from(const Path& top, const std::string& file) {
    if (file.empty())
        return file;
    const Path path = absolute(Path(file)).lexically_normal();
    const Path relative = path.lexically_relative(top);
    return (relative.empty() || *relative.begin() == ".." ? path : relative).generic_string();
}

} // namespace mw
