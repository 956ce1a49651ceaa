#include "script/ded/tokens.hpp"

#include "script/rules.hpp"

#include <utility>

namespace mw::script::ded {
namespace {

// Lambdas, so that take_while() inlines them.
constexpr auto is_blank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
constexpr auto is_mark = [](char c) {
    return c == ';' || c == '{' || c == '}' || c == '=' || c == '*' || c == '|';
};
constexpr auto is_in_word = [](char c) {
    return !is_blank(c) && !is_mark(c) && c != '#' && c != '"';
};

} // namespace

std::string Token::value() const {
    std::string plain;
    bool indenting = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        indenting = text[i] == '\n' || (indenting && is_blank(text[i]));
        if (indenting || text[i] == '\r')
            continue;
        if (text.substr(i, 2) == "\\\"" || text.substr(i, 2) == "\\\\")
            ++i;
        plain += text[i];
    }
    return plain;
}

Tokens::Tokens(Sources& sources, FileId file)
    : sources_(sources), in_(sources, file), ahead_(scan()) {}

Token Tokens::take() {
    return std::exchange(ahead_, scan());
}

bool Tokens::accept(std::string_view spelling) {
    if (!ahead_.is(spelling))
        return false;
    take();
    return true;
}

void Tokens::skip_blanks() {
    for (in_.take_while(is_blank); in_.looking_at("#"); in_.take_while(is_blank)) {
        const Place opening = in_.here();
        if (!in_.looking_at("#>"))
            in_.take_line();
        else if (!in_.skip_past("<#", 2))
            sources_.report(unclosed_block, Severity::warning, opening,
                            "no <# closes this comment, so the rest of the file is not read");
    }
}

std::string_view Tokens::scan_string() {
    const Place opening = in_.here();
    in_.take();
    const std::string_view rest = in_.rest();
    std::size_t length = 0;
    while (length < rest.size() && rest[length] != '"')
        length += rest[length] == '\\' ? 2 : 1;
    in_.take(length + 1);
    if (length < rest.size())
        return rest.substr(0, length);
    sources_.report(unclosed_block, opening, "no quotation mark closes this string");
    return {};
}

Token Tokens::scan() {
    skip_blanks();
    const Place place = in_.here();
    if (in_.at_end() || sources_.gave_up())
        return {Token::Kind::end, {}, place};
    if (in_.peek() == '"')
        return {Token::Kind::string, scan_string(), place};
    if (is_mark(in_.peek()))
        return {Token::Kind::mark, in_.take(), place};
    return {Token::Kind::word, in_.take_while(is_in_word), place};
}

} // namespace mw::script::ded
