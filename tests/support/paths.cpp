#include "support/paths.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw::test {

Path source_path(std::string_view relative) {
    return Path(MW_SOURCE_DIR) / relative;
}

Path program_path(std::string_view name) {
    return Path(MW_BIN_DIR) / name;
}

Path corpus() {
    const char* folder = std::getenv("MODWRIGHT_CORPUS");
    return folder == nullptr || *folder == '\0' ? Path() : std::filesystem::absolute(folder);
}

Scratch::Scratch() {
    // The space and the accent put awkward paths through every test.
    std::string pattern = (std::filesystem::temp_directory_path() / "modwright é XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr)
        fail("cannot create {}", pattern);
    path_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(const Path& relative, ByteView bytes) const {
    write_file(path_ / relative, bytes);
    return path_ / relative;
}

Path Scratch::write(const Path& relative, std::string_view text) const {
    return write(relative, bytes_of(text));
}

std::string Scratch::read(const Path& relative) const {
    return std::string(read_file(path_ / relative).text());
}

std::vector<std::string> Scratch::files(const Path& relative) const {
    std::vector<std::string> names;
    const Path folder = path_ / relative;
    if (exists(folder))
        for (const auto& item : std::filesystem::recursive_directory_iterator(folder))
            if (!item.is_directory())
                names.push_back(item.path().lexically_relative(folder).generic_string());
    std::ranges::sort(names);
    return names;
}

} // namespace mw::test
