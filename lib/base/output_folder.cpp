#include "base/output_folder.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace mw {
namespace {

// Those of "a/b/c" are "a" and "a/b".
std::set<std::string> folders_of(std::span<const std::string> paths) {
    std::set<std::string> folders;
    for (const std::string& path : paths)
        for (auto slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1))
            folders.insert(path.substr(0, slash));
    return folders;
}

std::string numbered(const std::string& path, int number) {
    const std::string_view start = without_extension(path);
    return fmt::format("{}~{}{}", start, number, path.substr(start.size()));
}

} // namespace

std::string safe_relative_path(std::string_view name) {
    constexpr std::size_t longest_path = 1024;
    if (name.size() > longest_path)
        fail("the name {}... is {} characters long, and the limit is {}", name.substr(0, 40),
             name.size(), longest_path);
    std::string path;
    for (const std::string_view part : split_words(name, "/\\"))
        if (part != ".")
            path += (path.empty() ? "" : "/") + safe_file_name(part);
    return path.empty() ? safe_file_name(name) : path;
}

void make_distinct(std::vector<std::string>& paths) {
    std::unordered_set<Name> taken;
    for (const std::string& folder : folders_of(paths))
        taken.emplace(folder);
    std::vector<std::string*> losers;
    for (auto path = paths.rbegin(); path != paths.rend(); ++path)
        if (!taken.emplace(*path).second)
            losers.push_back(&*path);

    std::unordered_map<Name, int> last_number;
    for (auto loser = losers.rbegin(); loser != losers.rend(); ++loser) {
        const std::string wanted = **loser;
        do
            **loser = numbered(wanted, ++last_number[Name(wanted)]);
        while (!taken.emplace(**loser).second);
    }
}

void check_room(const Path& folder, std::span<const std::string> paths, const Path& input,
                bool replace) {
    std::error_code ignored;
    if (!exists(folder, ignored))
        return;
    if (!is_directory(folder, ignored))
        fail(Origin{folder.string()}, "cannot write into it: it is not a folder");
    for (const std::string& below : folders_of(paths))
        if (const auto status = symlink_status(folder / below, ignored);
            exists(status) && !is_directory(status))
            fail(Origin{(folder / below).string()},
                 "a link or a file stands where a folder must go");

    std::vector<std::string> in_the_way;
    for (const std::string& path : paths) {
        const Path place = folder / path;
        const auto status = symlink_status(place, ignored);
        if (!exists(status))
            continue;
        if (!is_regular_file(status))
            fail(Origin{place.string()}, "a link or a folder stands where a file must go");
        if (same_file(place, input))
            fail(Origin{place.string()}, "this is an input, so it cannot also be an output");
        in_the_way.push_back(path);
    }
    if (!replace && !in_the_way.empty())
        fail(Origin{folder.string()},
             "it already holds {}; nothing was written; --force replaces them",
             listed(in_the_way, 5));
}

} // namespace mw
