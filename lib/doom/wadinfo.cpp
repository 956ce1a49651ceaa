#include "doom/wadinfo.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

std::string_view without_comment(std::string_view line) {
    return trim(line.substr(0, line.find_first_of(";#\x1A")));
}

std::optional<std::string> heading_in(std::string_view line) {
    if (!line.starts_with('[') || !line.ends_with(']'))
        return std::nullopt;
    return to_lower(trim(line.substr(1, line.size() - 2)));
}

bool is_deutex_section(std::string_view name) {
    constexpr std::string_view sections[] = {"levels",   "lumps",   "texture1", "texture2",
                                             "tx_start", "sounds",  "musics",   "graphics",
                                             "sprites",  "patches", "flats"};
    return std::ranges::count(sections, name) > 0;
}

WadinfoEntry read_wadinfo_line(std::string_view line) {
    WadinfoEntry entry{.repeats = line.ends_with('*')};
    const std::vector<std::string_view> words = split_words(line, " \t=*");
    if (words.empty())
        return entry;
    entry.name = words[0];
    entry.file = entry.name.text();
    std::vector<int> numbers;
    for (const std::string_view word : std::span(words).subspan(1)) {
        if (const auto number = parse_number<int>(word))
            numbers.push_back(*number);
        else
            entry.file = LumpName(word).text();
    }
    // Offsets after the file's name overrule those before it.
    if (numbers.size() >= 2)
        entry.y = numbers.back();
    if (!numbers.empty())
        entry.x = numbers[numbers.size() >= 2 ? numbers.size() - 2 : 0];
    return entry;
}

bool is_conditional(std::string_view line) {
    return line.starts_with("#ifdef ") || line.starts_with("#ifndef ");
}

} // namespace

bool lists_levels_or_lumps(std::string_view text) {
    return std::ranges::any_of(split_lines(text), [](std::string_view line) {
        const auto heading = heading_in(without_comment(line));
        return heading &&
               (equal_ignoring_case(*heading, "levels") || equal_ignoring_case(*heading, "lumps"));
    });
}

bool needs_preprocessor(std::string_view text) {
    return std::ranges::any_of(split_lines(text), is_conditional);
}

bool has_wadinfo_sections(std::string_view text) {
    return std::ranges::any_of(split_lines(text), [](std::string_view line) {
        return is_deutex_section(heading_in(without_comment(line)).value_or(""));
    });
}

std::vector<WadinfoEntry> read_wadinfo(const Blob& file) {
    std::vector<WadinfoEntry> entries;
    std::string section;
    int number = 0;
    for (const std::string_view whole : split_lines(bounded_text(file))) {
        ++number;
        if (is_conditional(whole))
            fail(file.origin(),
                 "line {}: this list must first go through its project's preprocessor, or every "
                 "branch would count",
                 number);
        const std::string_view line = without_comment(whole);
        if (auto heading = heading_in(line)) {
            section = std::move(*heading);
        } else if (WadinfoEntry entry = read_wadinfo_line(line);
                   !entry.file.empty() && is_deutex_section(section)) {
            entry.section = section;
            entry.line = number;
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

} // namespace mw::doom
