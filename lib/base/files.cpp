#include "base/files.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>

namespace mw {
namespace {

namespace fs = std::filesystem;

std::optional<Path> draft_for(const Path& path) {
    static std::atomic<unsigned> serial;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status))
        fail(Origin{path.string()}, "cannot write: it is a folder");
    if (fs::is_other(status))
        return std::nullopt;
    create_folders(path.parent_path());
    return path.parent_path() / fmt::format(".modwright-{}-{}.part", process_id(), serial++);
}

bool is_windows_device(std::string_view name) {
    const std::string stem = to_upper(name.substr(0, name.find('.')));
    const bool numbered = stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9';
    return stem == "CON" || stem == "PRN" || stem == "AUX" || stem == "NUL" ||
           (numbered && (stem.starts_with("COM") || stem.starts_with("LPT")));
}

} // namespace

Blob read_file(const Path& path) {
    const SystemFile file = SystemFile::open(path);
    return file.read(0, file.size(), {path.string()});
}

OutputFile::OutputFile(const Path& path)
    : path_(path), draft_(draft_for(path)), guard_(draft_.value_or(Path())),
      file_(SystemFile::create(draft_.value_or(path), path)) {}

OutputFile::~OutputFile() {
    std::error_code ignored;
    if (draft_)
        fs::remove(*draft_, ignored);
}

void OutputFile::commit() {
    file_.close();
    if (!draft_)
        return;
    std::error_code error;
    // A private file must not become public by being replaced.
    if (const fs::file_status old = fs::status(path_, error); fs::exists(old))
        fs::permissions(*draft_, old.permissions(), error);
    fs::rename(*draft_, path_, error);
    if (error)
        fail(Origin{path_.string()}, "cannot write: {}", error.message());
    draft_.reset();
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

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::string safe_file_name(std::string_view name) {
    if (name.empty())
        return "%";
    std::string safe;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto c = static_cast<unsigned char>(name[i]);
        const bool refused = c < ' ' || std::string_view(R"(<>:"/\|?*)").find(name[i]) != name.npos;
        const bool trimmed = i + 1 == name.size() && (c == '.' || c == ' '); // Covers "..".
        if (refused || trimmed || (i == 0 && is_windows_device(name)))
            safe += fmt::format("%{:02X}", c);
        else
            safe += name[i];
    }
    return safe;
}

std::string name_behind(std::string_view file_name) {
    std::string name;
    for (std::size_t i = 0; i < file_name.size(); ++i) {
        const std::string_view digits = file_name.substr(i + 1, 2);
        std::uint8_t code = 0;
        const bool escaped =
            file_name[i] == '%' &&
            std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr -
                    digits.data() ==
                2;
        name += escaped ? static_cast<char>(code) : file_name[i];
        i += escaped ? 2 : 0;
    }
    return safe_file_name(name) == file_name ? name : std::string(file_name);
}

} // namespace mw
