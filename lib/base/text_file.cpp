#include "base/text_file.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

#include <filesystem>

namespace mw {

Blob read_text(const Blob& file) {
    const std::string_view text = file.text();
    if (text.starts_with("\xEF\xBB\xBF"))
        return {file.origin(), file.bytes().subspan(3), std::make_shared<Blob>(file)};
    const bool high_byte_first = text.starts_with("\xFE\xFF");
    if (!high_byte_first && !text.starts_with("\xFF\xFE"))
        return file;

    std::u16string units;
    for (ByteView rest = file.bytes().subspan(2); rest.size() > 1; rest = rest.subspan(2))
        units += char16_t(high_byte_first ? rest[0] << 8 | rest[1] : rest[1] << 8 | rest[0]);
    try {
        // The standard library's one conversion that is not deprecated.
        const std::u8string converted = std::filesystem::path(units).u8string();
        return {file.origin(), Bytes(converted.begin(), converted.end())};
    } catch (const std::filesystem::filesystem_error&) {
        fail(file.origin(), "damaged: it starts as UTF-16 text, and does not go on as that");
    }
}

std::vector<std::string_view> text_lines(const Blob& text) {
    if (bounded_text(text).find('\0') != std::string_view::npos)
        fail(text.origin(), "not a text file; if it is one, save it as UTF-8");
    return split_lines(text.text());
}

} // namespace mw
