#include "script/ded/entries.hpp"

#include <algorithm>
#include <cstdlib>

namespace mw::script::ded {

std::pair<int, bool> c_integer(const std::string& text) {
    char* end = nullptr;
    const long long number = std::strtoll(text.c_str(), &end, 0);
    return {static_cast<int>(std::clamp<long long>(number, INT32_MIN, INT32_MAX)),
            !text.empty() && *end == '\0'};
}

std::optional<Key> EntryReader::read_key() {
    Key key{.place = peek().place};
    while (peek().kind == Token::Kind::word)
        key.name.append(key.name.empty() ? "" : " ").append(take().text);
    key.opens_block = peek().is("{");
    if (!key.name.empty() && (accept("=") || accept("{")))
        return key;
    sources_.report(syntax_error, key.place,
                    key.name.empty()
                        ? "a key should stand here"
                        : fmt::format("{} needs an equals sign and a value", key.name));
    while (peek().kind != Token::Kind::end && !peek().is("}") && !accept(";"))
        if (const Token skipped = take(); skipped.is("{"))
            skip_block(skipped.place);
    return std::nullopt;
}

void EntryReader::read_entries(Place opening, const std::function<void(const Key&)>& read) {
    while (!accept("}")) {
        if (peek().kind == Token::Kind::end)
            return skip_block(opening);
        if (!needs_semicolons_ && accept(";"))
            continue;
        const std::optional<Key> key = read_key();
        if (!key)
            continue;
        read(*key);
        if (!accept(";") && needs_semicolons_)
            sources_.report(syntax_error, key->place,
                            fmt::format("{} needs a semicolon after it, since the file's Header "
                                        "gives a version below 6",
                                        key->name));
    }
}

void EntryReader::skip_block(Place opening) {
    for (std::size_t depth = 1; depth > 0;) {
        const Token token = take();
        if (token.kind == Token::Kind::end) {
            sources_.report(unclosed_block, opening, "no brace closes this block");
            return;
        }
        if (token.kind == Token::Kind::mark)
            depth = depth + int{token.is("{")} - int{token.is("}")};
    }
}

std::optional<Text> EntryReader::string_after(std::string_view words, Place place) {
    if (peek().kind == Token::Kind::string) {
        const Token token = take();
        return Text{token.value(), token.place};
    }
    sources_.report(syntax_error, place, fmt::format("{} takes text in double quotes", words));
    return std::nullopt;
}

Text EntryReader::string(const Key& key) {
    if (std::optional<Text> text = string_after(key.name, key.place)) {
        if (key.opens_block)
            skip_block(key.place);
        return std::move(*text);
    }
    Text meant{peek().kind == Token::Kind::word ? peek().value() : "", peek().place};
    skip_value(key);
    return meant;
}

int EntryReader::integer(const Key& key) {
    const Token token = peek();
    skip_value(key);
    const auto [number, is_whole] = c_integer(token.value());
    if (token.kind == Token::Kind::string || key.opens_block)
        sources_.report(syntax_error, token.place,
                        fmt::format("{} takes a number, without quotes or braces", key.name));
    else if (token.kind == Token::Kind::word && !is_whole)
        sources_.report(states::not_a_number, token.place,
                        fmt::format("{} is not a whole number, so {} reads as {}", token.text,
                                    key.name, number));
    return number;
}

void EntryReader::skip_value(const Key& key) {
    if (key.opens_block)
        return skip_block(key.place);
    do {
        if (peek().kind == Token::Kind::mark) {
            sources_.report(syntax_error, key.place, fmt::format("{} lacks a value", key.name));
            return;
        }
        take();
    } while (accept("|"));
}

} // namespace mw::script::ded
