#include "archive/glob.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <cstdint>

namespace mw {
namespace {

// Each is a run of ranges, with both ends included.
constexpr std::pair<std::string_view, std::string_view> named_sets[] = {
    {"alnum", "09AZaz"},   {"alpha", "AZaz"},       {"blank", "\t\t  "}, {"cntrl", "\1\37\177\177"},
    {"digit", "09"},       {"graph", "!~"},         {"lower", "az"},     {"print", " ~"},
    {"punct", "!/:@[`{~"}, {"space", "\t\n\r\r  "}, {"upper", "AZ"},     {"xdigit", "09AFaf"}};

bool accept(std::string_view& text, std::string_view start) {
    const bool found = text.starts_with(start);
    text.remove_prefix(found ? start.size() : 0);
    return found;
}

// The next byte, or the one after a backslash. Nothing at the end.
std::optional<std::uint8_t> take_literal(std::string_view& text) {
    accept(text, "\\");
    if (text.empty())
        return std::nullopt;
    const char byte = text.front();
    text.remove_prefix(1);
    return byte;
}

void add_range(std::bitset<256>& set, int first, int last) {
    for (int byte = first; byte <= last; ++byte)
        set.set(static_cast<std::uint8_t>(to_upper(static_cast<char>(byte))));
}

// The "alpha" of a text that starts with [:alpha:].
std::optional<std::string_view> set_name_at(std::string_view text) {
    constexpr std::size_t longest_sought = 256;
    if (!accept(text, "[:"))
        return std::nullopt;
    const std::size_t end = text.substr(0, longest_sought).find(']');
    if (end == text.npos || !text.substr(0, end).ends_with(':'))
        return std::nullopt;
    return text.substr(0, end - 1);
}

// Takes what follows a [ up to its ], which stands for itself if it comes first.
std::optional<std::bitset<256>> take_set(std::string_view& text) {
    const bool negated = accept(text, "!") || accept(text, "^");
    std::bitset<256> set;
    do {
        if (const auto name = set_name_at(text)) {
            const auto* named =
                std::ranges::find(named_sets, *name, [](auto row) { return row.first; });
            if (named == std::end(named_sets))
                return std::nullopt;
            for (std::size_t i = 0; i < named->second.size(); i += 2)
                add_range(set, named->second[i], named->second[i + 1]);
            text.remove_prefix(name->size() + 4);
            continue;
        }
        const auto first = take_literal(text);
        const auto last = !text.starts_with("-]") && accept(text, "-") ? take_literal(text) : first;
        if (!first || !last)
            return std::nullopt;
        add_range(set, *first, std::max(*first, *last));
    } while (!accept(text, "]"));
    return negated ? ~set : set;
}

// The same walk matches bytes to a name and names to a path. On a mismatch only the latest star
// need swallow more, which is what bounds the time.
template <typename Pattern, typename Items>
bool fits_with_stars(const Pattern& pattern, const Items& items, auto is_star, auto fits) {
    std::optional<std::size_t> after_star;
    std::size_t swallowed_to = 0;
    std::size_t p = 0;
    for (std::size_t i = 0; i < items.size();) {
        if (p < pattern.size() && is_star(pattern[p])) {
            after_star = ++p;
            swallowed_to = i;
        } else if (p < pattern.size() && fits(pattern[p], items[i])) {
            ++p;
            ++i;
        } else if (after_star) {
            p = *after_star;
            i = ++swallowed_to;
        } else {
            return false;
        }
    }
    return std::all_of(pattern.begin() + p, pattern.end(), is_star);
}

} // namespace

std::optional<Glob> Glob::parse(std::string_view pattern) {
    Glob glob;
    glob.parts_.emplace_back();
    while (!pattern.empty()) {
        Part& part = glob.parts_.back();
        if (accept(pattern, "/") || accept(pattern, "\\/")) {
            glob.parts_.emplace_back();
        } else if (accept(pattern, "*")) {
            if (!spans_folders(part)) // *** is ** too.
                part.push_back(any_run);
        } else if (accept(pattern, "?")) {
            part.push_back(any_byte);
        } else if (accept(pattern, "[")) {
            const std::optional<ByteSet> set = take_set(pattern);
            if (!set)
                return std::nullopt;
            part.push_back(static_cast<Token>(ByteSet().size() + glob.sets_.size()));
            glob.sets_.push_back(*set);
        } else if (const auto byte = take_literal(pattern)) {
            part.push_back(static_cast<std::uint8_t>(to_upper(static_cast<char>(*byte))));
        } else {
            return std::nullopt;
        }
    }
    // At the end, ** stands for one name at least: "a/**" is what lies in a, and not a itself.
    if (spans_folders(glob.parts_.back()))
        glob.parts_.push_back({any_run});
    return glob;
}

bool Glob::spans_folders(const Part& part) {
    return part.size() == 2 && part[0] == any_run && part[1] == any_run;
}

bool Glob::part_matches(const Part& part, std::string_view name) const {
    const auto fits = [&](Token token, char c) {
        const Token byte = static_cast<std::uint8_t>(to_upper(c));
        constexpr Token first_set = ByteSet().size();
        return token >= first_set ? sets_[token - first_set][byte]
                                  : token == byte || token == any_byte;
    };
    return fits_with_stars(
        part, name, [](Token token) { return token == any_run; }, fits);
}

bool Glob::matches(std::span<const std::string_view> names) const {
    return fits_with_stars(
        parts_, names, spans_folders,
        [&](const Part& part, std::string_view name) { return part_matches(part, name); });
}

} // namespace mw
