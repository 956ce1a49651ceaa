#include "script/con/scanner.hpp"

#include "script/rules.hpp"

#include <algorithm>
#include <array>

namespace mw::script::con {
namespace {

enum CharacterClass : std::uint8_t {
    classic_word = 1,
    classic_gap = 2,      // Between words: everything else.
    classic_name_gap = 4, // Before a name: all but letters and digits.
    classic_name = 8,     // All but a space or a line's end, so a tab too.
    eduke32_word = 16,
    eduke32_gap = 32,
    eduke32_name = 64,
    eduke32_junk = 128,
};

constexpr std::array<std::uint8_t, 256> character_classes = [] {
    std::array<std::uint8_t, 256> table{};
    for (int code = 0; code < 256; ++code) {
        const auto among = [&](std::string_view set) {
            return set.find(static_cast<char>(code)) != std::string_view::npos;
        };
        const bool alphanumeric =
            among("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        const bool in_word = alphanumeric || among("{}/*-_.");
        const int eduke32_class = among(" \t\r\n\x1A(),;") ? eduke32_gap : eduke32_junk;
        table[code] = (in_word ? classic_word : classic_gap) |
                      (alphanumeric ? 0 : classic_name_gap) | (among(" \r\n") ? 0 : classic_name) |
                      (in_word || among("\\") ? eduke32_word : eduke32_class) |
                      (alphanumeric || among("_*?+-") ? eduke32_name : 0);
    }
    return table;
}();

// Looking ahead is bounded, so that one endless word or line costs no more than many short ones.
constexpr std::ptrdiff_t longest_word = 300;

bool is_in(char c, std::uint8_t classes) {
    return (character_classes[static_cast<std::uint8_t>(c)] & classes) != 0;
}

std::string_view up_to_line_end(std::string_view text) {
    const auto is_ending = [](char c) { return c == '\n' || c == '\r'; };
    return {text.begin(), std::ranges::find_if(text, is_ending)};
}

} // namespace

Scanner::Scanner(Sources& sources, FileId file, bool classic)
    : sources_(sources), file_(file), classic_(classic), begin_(sources.text(file).data()),
      at_(begin_), end_(begin_ + sources.text(file).size()) {}

std::string_view Scanner::run(const char* from, std::uint8_t classes) const {
    const char* to = from;
    while (to != end_ && is_in(*to, classes))
        ++to;
    return {from, to};
}

std::string_view Scanner::word_at(const char* from, std::uint8_t classes) const {
    const char* limit = from + std::min(end_ - from, longest_word);
    return {from, std::find_if_not(from, limit, [&](char c) { return is_in(c, classes); })};
}

void Scanner::skip_blanks() {
    if (classic_)
        return take(run(at_, classic_gap));
    do
        take(run(at_, eduke32_gap));
    while (at_ != end_ && *at_ == '/' && skip_comment());
}

bool Scanner::skip_comment() {
    if (rest().starts_with("//"))
        take(up_to_line_end(rest()));
    else if (rest().starts_with("/*"))
        skip_block_comment(rest().substr(0, 1)); // To EDuke32, /*/ is a whole comment.
    else
        return false;
    return true;
}

void Scanner::skip_block_comment(std::string_view opening) {
    take(opening);
    const std::size_t closing = rest().find("*/");
    if (closing == std::string_view::npos)
        sources_.report(unclosed_block, place(opening), "this comment is never closed with */");
    at_ = closing == std::string_view::npos ? end_ : at_ + closing + 2;
}

std::string_view Scanner::peek_word() {
    if (classic_) // Fields of text start where the last word ended, so the gap is not taken.
        return word_at(at_ + run(at_, classic_gap).size(), classic_word);
    skip_blanks();
    const std::string_view word = word_at(at_, eduke32_word);
    return word.empty() ? word_at(at_, eduke32_junk) : word;
}

std::string_view Scanner::peek_name() {
    if (classic_)
        return word_at(at_ + run(at_, classic_name_gap).size(), classic_name);
    skip_blanks();
    const bool is_signed = at_ != end_ && (*at_ == '+' || *at_ == '-');
    return is_signed ? rest().substr(0, 0) : word_at(at_, eduke32_name);
}

std::string_view Scanner::take_field() {
    while (at_ != end_ && (*at_ == ' ' || *at_ == '\t'))
        ++at_;
    const bool quoted = !classic_ && rest().starts_with('"');
    const std::string_view text = rest().substr(quoted ? 1 : 0);
    const std::string_view field =
        text.substr(0, text.find_first_of(quoted ? "\"\r\n" : " \t\r\n"));
    take(field);
    if (quoted && rest().starts_with('"'))
        ++at_;
    return field;
}

std::string_view Scanner::take_line() {
    while (at_ != end_ && (*at_ == ' ' || (*at_ == '\t' && !classic_)))
        ++at_;
    const std::string_view line = up_to_line_end(rest());
    take(line);
    return line;
}

bool Scanner::accept(char symbol) {
    skip_blanks();
    if (at_ == end_ || *at_ != symbol)
        return false;
    ++at_;
    return true;
}

std::string_view Scanner::line_after(std::string_view piece) const {
    return up_to_line_end(
        std::string_view(piece.data() + piece.size(), end_).substr(0, longest_word));
}

bool Scanner::starts_line(std::string_view piece) const {
    const std::string_view before(begin_, piece.data());
    const std::size_t last = before.find_last_not_of(" \t");
    return last == std::string_view::npos || before[last] == '\n' || before[last] == '\r';
}

bool Scanner::continues_word(std::string_view piece) const {
    return piece.data() != begin_ && is_in(piece.data()[-1], classic_word) &&
           piece.data()[-1] != '/';
}

bool is_classic_word(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return is_in(c, classic_word); });
}

std::size_t glued_at(std::string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i) {
        const std::string_view from = word.substr(i);
        const bool is_brace = word[i] == '{' || word[i] == '}';
        if (!is_brace && !from.starts_with("//") && !from.starts_with("/*"))
            continue;
        const std::size_t cut = i > 0 ? i : 2 - std::size_t(is_brace);
        return cut < word.size() ? cut : std::string_view::npos;
    }
    return std::string_view::npos;
}

} // namespace mw::script::con
