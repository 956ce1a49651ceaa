#include "doom/text_rows.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::doom {

bool TextRow::has_note(std::string_view note) const {
    return std::ranges::count(notes, note) > 0;
}

int TextRow::noted_number(std::string_view key, int highest) const {
    for (const std::string_view note : notes)
        if (const auto parts = split_words(note, "="); !parts.empty() && parts[0] == key)
            return TextRow{origin, line, parts}.number(1, 0, highest);
    return 0;
}

std::optional<std::string> TextRow::heading() const {
    if (words.size() != 1 || !words[0].starts_with('[') || !words[0].ends_with(']'))
        return std::nullopt;
    return to_lower(words[0].substr(1, words[0].size() - 2));
}

LumpName TextRow::name(std::size_t word) const {
    if (word >= words.size())
        fail("a name is missing");
    const auto name = LumpName::exactly(percent_decoded(words[word]));
    if (!name)
        fail(fmt::format("the name {} is longer than 8 characters", words[word]));
    return *name;
}

int TextRow::number(std::size_t word, int lowest, int highest) const {
    const auto value = word < words.size() ? parse_number<int>(words[word]) : std::nullopt;
    if (!value || *value < lowest || *value > highest)
        fail(fmt::format("expected a whole number from {} to {} but found {}", lowest, highest,
                         word < words.size() ? words[word] : "the end of the line"));
    return *value;
}

void TextRow::fail(std::string_view cause) const {
    mw::fail(*origin, "line {}: {}", line, cause);
}

std::vector<TextRow> read_rows(const Blob& file) {
    const std::string_view text = bounded_text(file);
    if (text.find('\0') != std::string_view::npos)
        fail(file.origin(), "not plain text; save it as UTF-8");
    constexpr std::string_view separators = " \t,\x1A"; // DOS editors end a file with Ctrl-Z.
    std::vector<TextRow> rows;
    int number = 0;
    for (const std::string_view line : split_lines(text)) {
        if (line.find('\r') != std::string_view::npos) // One comment would swallow the file.
            fail(file.origin(), "its lines end in CR alone; save it with LF or CRLF");
        const std::size_t comment = std::min(line.find_first_of(";#"), line.size());
        TextRow row{&file.origin(), ++number, split_words(line.substr(0, comment), separators)};
        if (comment + 1 < line.size() && line[comment + 1] == '!')
            row.notes = split_words(line.substr(comment + 2));
        if (!row.words.empty() || !row.notes.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

std::string escaped(LumpName name, std::string_view also) {
    constexpr std::string_view marks = ";#%*,";
    std::string word;
    for (const char c : name.text()) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte <= ' ' || byte > '~' || marks.find(c) != marks.npos || also.find(c) != also.npos)
            word += fmt::format("%{:02X}", byte);
        else
            word += c;
    }
    return word.empty() ? "%00" : word;
}

} // namespace mw::doom
