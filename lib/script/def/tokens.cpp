#include "script/def/tokens.hpp"

#include <utility>

namespace mw::script::def {
namespace {

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

} // namespace

Tokens::Tokens(Sources& sources, FileId file)
    : sources_(sources), file_(file), text_(sources.text(file)) {
    ahead_ = scan();
    if (sources.has_byte_order_mark(file) && ahead_.kind == Token::Kind::word &&
        ahead_.place.offset == 0)
        sources.report(byte_order_mark, Severity::warning, ahead_.place,
                       "the file starts with a byte-order mark, which hides its first statement "
                       "from the game; save it as UTF-8 without BOM");
}

Token Tokens::take() {
    Token next = scan();
    return std::exchange(ahead_, std::move(next));
}

Token Tokens::scan() {
    const std::size_t previous_end = at_;
    Token token{.starts_line = skip_blanks() || previous_end == 0};
    token.place = here();
    if (at_ == text_.size() || sources_.gave_up())
        return token;
    if (text_[at_] == '{' || text_[at_] == '}') {
        token.kind = text_[at_] == '{' ? Token::Kind::open : Token::Kind::close;
        token.text = text_[at_];
        check_brace(token, at_ > previous_end);
        ++at_;
    } else {
        scan_word(token);
    }
    return token;
}

// Whether a line ended among them.
bool Tokens::skip_blanks() {
    bool line_ended = false;
    while (at_ < text_.size()) {
        if (is_blank(text_[at_])) {
            line_ended |= text_[at_] == '\n' || text_[at_] == '\r';
            ++at_;
        } else if (looking_at("//")) {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        } else if (looking_at("/*")) {
            const std::size_t end = text_.find("*/", at_ + 1);
            if (end == std::string_view::npos)
                sources_.report(unclosed_block, Severity::warning, here(),
                                "this comment is never closed, so it hides the rest of the file");
            at_ = end == std::string_view::npos ? text_.size() : end + 2;
        } else {
            break;
        }
    }
    return line_ended;
}

void Tokens::scan_word(Token& token) {
    token.kind = Token::Kind::word;
    bool quoted = false;
    for (; at_ < text_.size() && !looking_at("//") && !looking_at("/*"); ++at_) {
        const char c = text_[at_];
        if (c == '\r' || c == '\n' || (!quoted && (is_blank(c) || c == '{' || c == '}')))
            break;
        if (looking_at("\\\""))
            token.text += text_[++at_];
        else if (c == '"')
            quoted = !quoted;
        else
            token.text += c;
    }
    if (quoted)
        sources_.report(syntax_error, token.place,
                        looking_at("/") ? "a comment starts inside these quotation marks, and cuts "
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
