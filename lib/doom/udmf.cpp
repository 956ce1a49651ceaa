#include "doom/udmf.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>

namespace mw::doom {
namespace {

[[noreturn]] void fail_expecting(const Blob& textmap, const Token& found, std::string_view wanted) {

    const auto line = 1 + std::count(textmap.text().data(), found.text.data(), '\n');
    fail(textmap.origin(), "line {}: expected {} but found {}", line, wanted, found.shown());
}

UdmfField read_assignment(const Blob& textmap, Token key, Tokens& tokens) {
    if (key.kind != Token::Kind::word)
        fail_expecting(textmap, key, "a key");
    if (!tokens.accept('='))
        fail_expecting(textmap, tokens.peek(), "=");
    const Token value = tokens.next();
    if (!value || value.kind == Token::Kind::symbol)
        fail_expecting(textmap, value, "a value");
    if (!tokens.accept(';'))
        fail_expecting(textmap, tokens.peek(), ";");
    return {key, value};
}

} // namespace

std::string_view UdmfBlock::text(std::string_view key, std::string_view fallback) const {
    for (auto field = fields.rbegin(); field != fields.rend(); ++field)
        if (field->key.text.size() == key.size() && field->key.is(key))
            return field->value.text;
    return fallback;
}

double UdmfBlock::number(std::string_view key, double fallback) const {
    const std::string_view digits = text(key);
    if (digits.starts_with("0x") || digits.starts_with("0X")) {
        std::int64_t whole = 0;
        const auto read =
            std::from_chars(digits.data() + 2, digits.data() + digits.size(), whole, 16);
        return read.ec == std::errc{} ? static_cast<double>(whole) : fallback;
    }
    const double value = parse_number<double>(digits).value_or(fallback);
    return std::isfinite(value) ? value : fallback;
}

bool UdmfBlock::flag(std::string_view key) const {
    return equal_ignoring_case(text(key), "true");
}

std::string_view scan_udmf(const Blob& textmap,
                           const std::function<void(const UdmfBlock&)>& visit) {
    constexpr std::size_t most_bytes = 256 << 20;
    at_most(most_bytes, textmap.text().size(), "bytes of text", textmap.origin());
    Tokens tokens(textmap.text());
    std::size_t blocks = 0;
    std::string_view name_space;
    UdmfBlock block;
    while (const Token word = tokens.next()) {
        if (!tokens.accept('{')) {
            const UdmfField field = read_assignment(textmap, word, tokens);
            if (field.key.is("namespace"))
                name_space = field.value.text;
            continue;
        }
        at_most(max_records, ++blocks, "blocks", textmap.origin());
        block.kind = word;
        block.fields.clear();
        while (!tokens.accept('}'))
            block.fields.push_back(read_assignment(textmap, tokens.next(), tokens));
        visit(block);
    }
    return name_space;
}

bool is_ecwolf_map(std::string_view textmap) {
    Tokens tokens(textmap);
    while (tokens.peek() && !tokens.peek().is('{'))
        if (tokens.next().is("namespace") && tokens.accept('=')) {
            const std::string name = to_lower(tokens.next().text);
            return name == "wolf3d" || name.starts_with("ecwolf");
        }
    return false;
}

} // namespace mw::doom
