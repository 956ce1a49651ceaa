#include "doom/animdefs.hpp"

#include "base/text.hpp"
#include "doom/tokens.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

using AnimdefsKind = AnimdefsEntry::Kind;

bool is_one_of(const Token& word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view one) { return word.is(one); });
}

std::optional<AnimdefsKind> entry_begun_by(const Token& word) {
    if (is_one_of(word, {"texture", "flat", "switch", "animateddoor"}))
        return AnimdefsKind::frames;
    if (is_one_of(word, {"warp", "warp2", "skyoffset"}))
        return AnimdefsKind::effect;
    if (is_one_of(word, {"cameratexture", "canvastexture", "firetexture"}))
        return AnimdefsKind::texture;
    return std::nullopt;
}

// Tics may have a fraction.
int read_count(Tokens& tokens) {
    const std::string_view digits = tokens.next().text;
    return parse_number<std::int16_t>(digits.substr(0, digits.find('.'))).value_or(0);
}

void read_entry_heading(const Token& word, Tokens& tokens, AnimdefsEntry& entry) {
    if (word.is("flat") || (is_one_of(word, {"warp", "warp2"}) && tokens.next().is("flat")))
        entry.surface = Surface::flat;
    if (word.is("switch") &&
        is_one_of(tokens.peek(), {"doom", "heretic", "hexen", "strife", "any"}))
        if (tokens.next().is("doom") && parse_number<int>(tokens.peek().text))
            tokens.next();
    if (tokens.peek().is("optional"))
        tokens.next();
    entry.name = tokens.next().text;
    if (entry.kind == AnimdefsKind::texture) {
        const bool is_fire = word.is("firetexture");
        entry.width = is_fire ? 256 : read_count(tokens);
        entry.height = is_fire ? 128 : read_count(tokens);
    }
}

void read_entry_property(Tokens& tokens, AnimdefsEntry& entry) {
    const Token word = tokens.next();
    if (word.is("pic") || word.is("range")) {
        entry.frames.push_back(tokens.next().text);
        if (word.is("range"))
            entry.kind = AnimdefsKind::range;
    } else if (word.is("tics") || word.is("rand")) {
        entry.tics = read_count(tokens);
    } else if (word.is("fit")) {
        entry.width = read_count(tokens);
        entry.height = read_count(tokens);
    } else if (is_one_of(word, {"sound", "opensound", "closesound"})) {
        tokens.next();
    }
}

} // namespace

std::vector<AnimdefsEntry> read_animdefs(std::string_view text) {
    std::vector<AnimdefsEntry> entries;
    Tokens tokens(text, Tokens::Comments::semicolons_too);
    while (const Token word = tokens.next()) {
        const auto kind = entry_begun_by(word);
        if (!kind)
            continue;
        AnimdefsEntry& entry = entries.emplace_back(AnimdefsEntry{*kind});
        read_entry_heading(word, tokens, entry);
        while (tokens.peek() && !entry_begun_by(tokens.peek()))
            read_entry_property(tokens, entry);
        entry.whole = tokens.text_since(word);
    }
    return entries;
}

} // namespace mw::doom
