#include "archive/ignore_list.hpp"

#include "base/text.hpp"
#include "base/text_file.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw {
namespace {

constexpr std::string_view always_ignored[] = {"Thumbs.db", "desktop.ini", "modwright.toml",
                                               "modwright-baseline.json", "__MACOSX/"};

// A backslash keeps the space after it.
std::string_view without_trailing_spaces(std::string_view line) {
    std::size_t end = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\')
            end = ++i + 1;
        else if (line[i] != ' ')
            end = i + 1;
    }
    return line.substr(0, end);
}

// Decides as git does. The command line beats any file, a file beats those of the folders above
// it, and nothing in an ignored folder can be taken back.
class IgnoreTree {
public:
    IgnoreTree(const Path& top, std::span<const std::string> more_patterns) : top_(top) {
        for (const std::string_view pattern : always_ignored)
            overriding_.add(pattern);
        for (const std::string& pattern : more_patterns)
            overriding_.add(pattern);
        folders_[""].list = read_list("");
    }

    bool ignores(std::string_view name, bool is_folder) {
        const std::vector<std::string_view> path = split_words(name, "/");
        std::vector<const IgnoreList*> lists{&folders_[""].list};
        for (std::size_t depth = 1; depth < path.size(); ++depth) {
            const std::string_view prefix(name.begin(), path[depth - 1].end());
            const auto [place, is_new] = folders_.try_emplace(prefix);
            Folder& folder = place->second;
            if (is_new)
                folder.ignored = decide(lists, std::span(path).first(depth), true);
            if (folder.ignored)
                return true;
            if (is_new)
                folder.list = read_list(prefix);
            lists.push_back(&folder.list);
        }
        return decide(lists, path, is_folder);
    }

private:
    struct Folder {
        bool ignored = false;
        IgnoreList list;
    };

    // `lists` are those of the folders that `path` lies in, from the top down.
    bool decide(std::span<const IgnoreList* const> lists, std::span<const std::string_view> path,
                bool is_folder) const {
        std::optional<bool> verdict = overriding_.ignores(path, is_folder);
        for (std::size_t depth = lists.size(); !verdict && depth-- > 0;)
            verdict = lists[depth]->ignores(path.subspan(depth), is_folder);
        return verdict.value_or(false);
    }

    IgnoreList read_list(std::string_view folder) const {
        IgnoreList list;
        const Path file = top_ / folder / ignore_file_name;
        if (std::error_code ignored; exists(symlink_status(file, ignored))) {
            const Blob text = read_text(read_file(file));
            for (const std::string_view line : text_lines(text))
                list.add(line);
        }
        return list;
    }

    const Path& top_;
    IgnoreList overriding_;
    std::unordered_map<std::string_view, Folder> folders_; // The keys borrow the names asked about.
};

} // namespace

void IgnoreList::add(std::string_view line) {
    if (line.starts_with('#'))
        return;
    line = without_trailing_spaces(line);
    add_pattern(line);
    // To git, maps\old is mapsold. Whoever typed it on Windows meant a path, so it fits that too.
    if (const std::size_t at = line.find('\\');
        at != line.npos && at > 0 && !line.substr(at + 1).starts_with(' ') &&
        std::string_view("!/*?]").find(line[at - 1]) == line.npos) {
        std::string path(line);
        std::ranges::replace(path, '\\', '/');
        add_pattern(path);
    }
}

void IgnoreList::add_pattern(std::string_view text) {
    const bool negated = text.starts_with('!');
    text.remove_prefix(negated ? 1 : 0);
    const bool folders_only = text.ends_with('/');
    text.remove_suffix(folders_only ? 1 : 0);
    const bool anchored = text.find('/') != text.npos;
    text.remove_prefix(text.starts_with('/') ? 1 : 0);
    if (std::optional<Glob> glob = Glob::parse(text); glob && !text.empty())
        patterns_.push_back({std::move(*glob), negated, folders_only, anchored});
}

std::optional<bool> IgnoreList::ignores(std::span<const std::string_view> path,
                                        bool is_folder) const {
    for (auto pattern = patterns_.rbegin(); pattern != patterns_.rend(); ++pattern)
        if ((is_folder || !pattern->folders_only) &&
            pattern->glob.matches(pattern->anchored ? path : path.last(1)))
            return !pattern->negated;
    return std::nullopt;
}

Archive without_ignored(const Archive& folder, std::span<const std::string> more_patterns) {
    IgnoreTree tree(folder.path(), more_patterns);
    std::vector<NamedFile> files;
    for (const Entry& entry : folder.entries())
        if (!tree.ignores(entry.name, false))
            files.push_back({entry.name, ArchivedFile{folder, &entry}});
    std::vector<SkippedFile> skipped;
    for (const SkippedFile& file : folder.skipped())
        if (!tree.ignores(file.name, file.cause == SkippedFile::Cause::link_loop))
            skipped.push_back(file);
    return Archive::gather(folder.path(), folder.kind(), std::move(files), std::move(skipped));
}

} // namespace mw
