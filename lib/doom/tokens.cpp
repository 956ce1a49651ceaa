#include "doom/tokens.hpp"

#include "base/name.hpp"

#include <algorithm>
#include <utility>

namespace mw::doom {
namespace {

constexpr bool is_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

constexpr bool is_symbol(char c) {
    return c == '{' || c == '}' || c == '=' || c == ';' || c == ',' || c == '(' || c == ')';
}

bool starts_comment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

} // namespace

bool Token::is(std::string_view word) const {
    return kind == Kind::word && equal_ignoring_case(text, word);
}

std::string_view Token::shown() const {
    constexpr std::size_t longest = 20;
    return *this ? text.substr(0, longest) : "the end";
}

Tokens::Tokens(std::string_view text, Comments comments) : rest_(text), comments_(comments) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark))
        rest_.remove_prefix(byte_order_mark.size());
    ahead_ = scan();
    ahead_.starts_line = true;
}

Token Tokens::next() {
    last_end_ = rest_.data();
    last_ = std::exchange(ahead_, scan());
    return last_;
}

bool Tokens::accept(char symbol) {
    return ahead_.is(symbol) && next();
}

// Whether a line ended on the way.
bool Tokens::skip_blanks() {
    bool line_ended = false;
    while (!rest_.empty()) {
        std::size_t length = 1;
        if (is_blank(rest_[0]))
            line_ended |= rest_[0] == '\n';
        else if (!starts_comment(rest_) && (rest_[0] != ';' || comments_ == Comments::as_in_c))
            break;
        else if (rest_.starts_with("/*"))
            length = std::min(rest_.find("*/", 2), rest_.size()) + 2;
        else
            length = rest_.find('\n');
        rest_.remove_prefix(std::min(length, rest_.size()));
    }
    return line_ended;
}

Token Tokens::scan() {
    const bool starts_line = skip_blanks();
    if (rest_.empty())
        return {Token::Kind::end, rest_};

    std::size_t end = 1;
    if (rest_[0] == '"') {
        while (end < rest_.size() && rest_[end] != '"')
            end += rest_[end] == '\\' ? 2 : 1;
        const Token string{Token::Kind::string, rest_.substr(1, end - 1), starts_line};
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        return string;
    }
    const bool symbol = is_symbol(rest_[0]);
    while (!symbol && end < rest_.size() && !is_blank(rest_[end]) && !is_symbol(rest_[end]) &&
           rest_[end] != '"' && (rest_[end] != '/' || !starts_comment(rest_.substr(end))))
        ++end;
    const Token token{symbol ? Token::Kind::symbol : Token::Kind::word, rest_.substr(0, end),
                      starts_line};
    rest_.remove_prefix(end);
    return token;
}

std::string edited(std::string_view text, std::vector<TextEdit> edits) {
    std::ranges::sort(edits, {}, [](const TextEdit& edit) { return edit.old.data(); });
    std::string result;
    const char* copied_to = text.data();
    for (const TextEdit& edit : edits) {
        result.append(copied_to, edit.old.data()).append(edit.text);
        copied_to = edit.old.data() + edit.old.size();
    }
    return result.append(copied_to, text.data() + text.size());
}

} // namespace mw::doom
