#include "base/output_folder.hpp"

#include "base/name.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

#include <algorithm>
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

void OutputFolder::for_each(std::size_t count,
                            const std::function<void(std::size_t)>& write) const {
    const std::function<void()> advance = start_progress ? start_progress(count) : [] {};
    parallel_for(count, jobs, [&](std::size_t i) {
        write(i);
        advance();
    });
}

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

std::vector<std::size_t> check_way_is_clear(const Path& folder,
                                            std::span<const std::string> paths) {
    std::error_code ignored;
    const Path top = real_path(folder);
    if (!exists(top, ignored))
        return {};
    if (!is_directory(top, ignored))
        fail(Origin{folder.string()}, "cannot write into it: it is not a folder");
    for (const std::string& below : folders_of(paths))
        if (const auto status = symlink_status(top / below, ignored);
            exists(status) && (!is_directory(status) || is_link(top / below)))
            fail(Origin{(folder / below).string()},
                 "a link or a file stands where a folder must go");

    std::vector<std::size_t> taken;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const auto status = symlink_status(top / paths[i], ignored);
        if (!exists(status))
            continue;
        if (!is_regular_file(status) || is_link(top / paths[i]))
            fail(Origin{(folder / paths[i]).string()},
                 "a link or a folder stands where a file must go");
        taken.push_back(i);
    }
    return taken;
}

void check_outputs(const Path& folder, std::span<const std::string> paths, bool force,
                   const std::function<std::string(std::size_t, const Path& old)>& loss) {
    for (const std::size_t i : check_way_is_clear(folder, paths))
        check_output(folder / paths[i], force, [&](const Path& old) { return loss(i, old); });
}

PlannedFile planned_file(std::string_view path, ByteView contents) {
    return {std::string(path), [copy = Bytes(contents.begin(), contents.end())] { return copy; }};
}

void export_files(std::span<const PlannedFile> files, const OutputFolder& output) {
    std::vector<std::string> paths(files.size());
    std::ranges::transform(files, paths.begin(), &PlannedFile::path);
    check_outputs(output.path, paths, output.force, [&](std::size_t i, const Path& old) {
        return unless_identical(files[i].contents())(old);
    });
    output.for_each(files.size(), [&](std::size_t i) {
        write_file(output.path / paths[i], files[i].contents());
    });
}

} // namespace mw
