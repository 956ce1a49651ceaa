#include "base/files.hpp"

#include "base/input_log.hpp"
#include "base/name.hpp"
#include "base/system_calls.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace mw {
namespace {

namespace fs = std::filesystem;

std::optional<Path> draft_for(const Path& path) {
    static std::atomic<unsigned> serial;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status))
        fail(Origin{path.string()}, "cannot write: it is a folder");
    // With standard output sent to a file, /dev/stdout is a link to that file.
    if (fs::is_other(status) || (fs::exists(status) && same_file(path, "/dev/stdout")))
        return std::nullopt;
    return path.parent_path() / fmt::format(".modwright-{}-{}.part", process_id(), serial++);
}

bool is_windows_device(std::string_view name) {
    const std::string stem = to_upper(name.substr(0, name.find('.')));
    const bool numbered = stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9';
    return stem == "CON" || stem == "PRN" || stem == "AUX" || stem == "NUL" ||
           (numbered && (stem.starts_with("COM") || stem.starts_with("LPT")));
}

void add_matches(const Path& folder, const std::string& pattern, std::vector<Path>& matches) {
    std::error_code ignored; // A folder that cannot be read has no matches.
    if (pattern.find_first_of("*?") == pattern.npos) {
        matches.push_back(folder / pattern);
        return;
    }
    for (const auto& item : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
        if (const std::string leaf = item.path().filename().string();
            !leaf.starts_with('.') && matches_wildcard(pattern, leaf))
            matches.push_back(folder / leaf);
}

} // namespace

Blob read_file(const Path& path) {
    const SystemFile file = SystemFile::open(path);
    return file.read(0, file.size(), {path.string()});
}

OutputFile::OutputFile(const Path& path)
    : path_(real_path(path)), draft_(draft_for(path_)), guard_(draft_.value_or(Path())),
      file_(create()) {}

SystemFile OutputFile::create() const {
    if (!draft_)
        return SystemFile::create(path_, path_);
    const DeferInterrupts until_it_can_be_removed;
    try {
        return SystemFile::create(*draft_, path_);
    } catch (const Error&) { // Of thousands of files, only the first in each folder comes here.
        create_folders(path_.parent_path());
        return SystemFile::create(*draft_, path_);
    }
}

OutputFile::~OutputFile() {
    if (draft_)
        os::remove(draft_->c_str());
}

void OutputFile::commit() {
    file_.close();
    if (!draft_)
        return;
    const DeferInterrupts until_it_is_in_place;
    if (!os::replace(*draft_, path_))
        os::fail_to("write", path_);
    draft_.reset();
}

void OutputFile::commit_in_place() {
    if (!draft_ || os::link_count(path_) <= 1) {
        commit();
        return;
    }
    file_.close();
    const InputLog::Pause no_input;
    const SystemFile draft = SystemFile::open(*draft_);
    SystemFile file = SystemFile::open_to_overwrite(path_);
    const std::uint64_t old_size = file.size();
    const std::uint64_t shared = std::min(old_size, draft.size());
    const DeferInterrupts until_it_is_whole;
    // It grows first, so that a full disk shows while the old bytes are all there.
    try {
        file.seek(shared);
        file.copy_from(draft, shared, draft.size() - shared);
    } catch (const Error&) {
        file.truncate(old_size);
        throw;
    }
    file.seek(0);
    file.copy_from(draft, 0, shared);
    file.truncate(draft.size());
    file.close();
}

void write_file(const Path& path, ByteView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void write_file(const Path& path, std::string_view text) {
    write_file(path, bytes_of(text));
}

void create_folders(const Path& path) {
    std::error_code error;
    if (!path.empty())
        fs::create_directories(path, error);
    if (error)
        fail(Origin{path.string()}, "cannot create the folder: {}", error.message());
}

Path real_path(const Path& path) {
    if (std::ranges::count(path, "..") == 0 && !is_link(path))
        return path;
    // A step at a time, since what follows a missing folder is not looked up.
    Path reached;
    for (const Path& step : fs::absolute(path)) {
        reached /= step;
        reached = resolve_links(reached).value_or(reached.lexically_normal());
    }
    // A link to a file that is not there yet. One to a pipe cannot be resolved either, but works.
    std::error_code error;
    if (fs::status(reached, error).type() == fs::file_type::not_found)
        if (const Path target = fs::read_symlink(reached, error); !error)
            return reached.parent_path() / target;
    return reached;
}

bool holds_data(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::vector<Path> expand_wildcards(const Path& pattern) {
    std::vector<Path> paths{pattern.root_path()};
    for (const Path& component : pattern.relative_path())
        for (const Path& folder : std::exchange(paths, {}))
            add_matches(folder, component.string(), paths);
    std::error_code ignored;
    std::erase_if(paths, [&](const Path& path) { return !fs::exists(path, ignored); });
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string safe_file_name(std::string_view name) {
    if (name.empty())
        return "%";
    std::string safe;
    for (std::size_t i = 0; i < name.size();) {
        const char c = name[i];
        const std::size_t length = printable_length(name.substr(i));
        const bool refused = length == 0 || std::string_view("\t<>:\"/\\|?*").find(c) != name.npos;
        const bool trimmed = i + 1 == name.size() && (c == '.' || c == ' '); // Covers "..".
        if (refused || trimmed || (i == 0 && is_windows_device(name)))
            safe += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        else
            safe += name.substr(i, length);
        i += std::max<std::size_t>(length, 1);
    }
    return safe;
}

std::string name_behind(std::string_view file_name) {
    const std::string name = percent_decoded(file_name);
    return safe_file_name(name) == file_name ? name : std::string(file_name);
}

} // namespace mw
