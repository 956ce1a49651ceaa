#include "script/def/tokens.hpp"

#include "script/rules.hpp"

#include <utility>

namespace mw::script::def {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

} // namespace

Tokens::Tokens(Sources& sources, FileId file) : sources_(sources), in_(sources, file) {
    ahead_ = scan();
    if (sources.has_byte_order_mark(file) && ahead_.kind == Token::Kind::word &&
        ahead_.place.offset == 0)
        sources.report(byte_order_mark, Severity::warning, ahead_.place,
                       "the file starts with a byte-order mark, which hides its first statement "
                       "from the game; save it as UTF-8 without BOM");
}

Token Tokens::take() {
    return std::exchange(ahead_, scan());
}

Token Tokens::scan() {
    const std::uint32_t previous_end = in_.here().offset;
    Token token{.starts_line = skip_blanks() || previous_end == 0};
    token.place = in_.here();
    if (in_.at_end() || sources_.gave_up())
        return token;
    if (in_.peek() == '{' || in_.peek() == '}') {
        token.kind = in_.peek() == '{' ? Token::Kind::open : Token::Kind::close;
        token.text = in_.take();
        check_brace(token, token.place.offset > previous_end);
    } else {
        scan_word(token);
    }
    return token;
}

// Whether a line ended among them.
bool Tokens::skip_blanks() {
    bool line_ended = false;
    while (true) {
        line_ended |= in_.take_while(is_blank).find_first_of("\r\n") != std::string_view::npos;
        const Place opening = in_.here();
        if (in_.looking_at("//"))
            in_.take_line();
        else if (!in_.looking_at("/*"))
            return line_ended;
        else if (!in_.skip_past("*/", 1)) // To the game, /*/ is a whole comment.
            sources_.report(unclosed_block, Severity::warning, opening,
                            "this comment is never closed, so it hides the rest of the file");
    }
}

void Tokens::scan_word(Token& token) {
    token.kind = Token::Kind::word;
    bool quoted = false;
    for (; !in_.at_end() && !in_.looking_at("//") && !in_.looking_at("/*"); in_.take()) {
        const char c = in_.peek();
        if (c == '\r' || c == '\n' || (!quoted && (is_blank(c) || c == '{' || c == '}')))
            break;
        if (in_.looking_at("\\\"")) {
            in_.take();
            token.text += '"';
        } else if (c == '"') {
            quoted = !quoted;
        } else {
            token.text += c;
        }
    }
    if (quoted)
        sources_.report(syntax_error, token.place,
                        in_.looking_at("/")
                            ? "a comment starts inside these quotation marks, and cuts "
                              "off the rest of the text"
                            : "these quotation marks are not closed on this line");
}

void Tokens::check_brace(const Token& brace, bool is_apart) {
    if (!is_apart && ahead_.kind == Token::Kind::word)
        sources_.report(syntax_error, brace.place,
                        fmt::format("the game reads {}{} as one word; put a space before the brace",
                                    ahead_.text, brace.text));
}

} // namespace mw::script::def
