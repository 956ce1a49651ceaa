#include "script/ded/tokens.hpp"

#include <utility>

namespace mw::script::ded {
namespace {

bool is_blank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

bool is_mark(char c) {
    return c == ';' || c == '{' || c == '}' || c == '=' || c == '*' || c == '|';
}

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
    : sources_(sources), file_(file), text_(sources.text(file)), ahead_(scan()) {}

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
    while (at_ < text_.size()) {
        if (is_blank(text_[at_])) {
            ++at_;
        } else if (text_[at_] != '#') {
            return;
        } else if (text_.substr(at_, 2) != "#>") {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
        } else if (const std::size_t end = text_.find("<#", at_); end != text_.npos) {
            at_ = end + 2;
        } else {
            sources_.report(unclosed_block, Severity::warning, here(),
                            "no <# closes this comment, so the rest of the file is not read");
            at_ = text_.size();
        }
    }
}

std::string_view Tokens::scan_string() {
    const Place opening = here();
    const std::size_t start = ++at_;
    while (at_ < text_.size() && text_[at_] != '"')
        at_ += text_[at_] == '\\' ? 2 : 1;
    if (at_ < text_.size())
        return text_.substr(start, at_++ - start);
    sources_.report(unclosed_block, opening, "no quotation mark closes this string");
    at_ = text_.size();
    return {};
}

Token Tokens::scan() {
    skip_blanks();
    const Place place = here();
    if (at_ == text_.size() || sources_.gave_up())
        return {Token::Kind::end, {}, place};
    if (text_[at_] == '"')
        return {Token::Kind::string, scan_string(), place};
    if (is_mark(text_[at_]))
        return {Token::Kind::mark, text_.substr(at_++, 1), place};
    while (at_ < text_.size() && !is_blank(text_[at_]) && !is_mark(text_[at_]) &&
           text_[at_] != '#' && text_[at_] != '"')
        ++at_;
    return {Token::Kind::word, text_.substr(place.offset, at_ - place.offset), place};
}

} // namespace mw::script::ded
