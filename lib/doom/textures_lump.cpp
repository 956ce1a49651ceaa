#include "doom/textures_lump.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace mw::doom {
namespace {

using Uses = std::span<const std::pair<std::string_view, TextureUse>>;

constexpr std::pair<std::string_view, TextureUse> definition_words[] = {
    {"texture", TextureUse::any},
    {"walltexture", TextureUse::wall},
    {"flat", TextureUse::flat},
    {"sprite", TextureUse::sprite},
    {"graphic", TextureUse::graphic}};
constexpr std::pair<std::string_view, TextureUse> patch_words[] = {
    {"patch", TextureUse::patch}, {"sprite", TextureUse::sprite}, {"graphic", TextureUse::graphic}};
constexpr std::pair<std::string_view, TextureUse> remap_words[] = {
    {"wall", TextureUse::wall}, {"flat", TextureUse::flat}, {"sprite", TextureUse::sprite}};

std::optional<TextureUse> use_named(const Token& word, Uses uses) {
    for (const auto& [name, use] : uses)
        if (word.is(name))
            return use;
    return std::nullopt;
}

int as_short(double number) {
    return static_cast<int>(std::clamp<double>(number, INT16_MIN, INT16_MAX));
}

std::string_view read_name(Tokens& tokens) {
    if (!tokens.peek() || tokens.peek().kind == Token::Kind::symbol)
        fail("expected a name but found {}", tokens.peek().shown());
    return tokens.next().text;
}

void add_patch(TexturesStatement& statement, std::string_view name, TextureUse use) {
    statement.patches.push_back({name, use});
    statement.def.patches.push_back({LumpName::in_full(name)});
}

void read_patch(Tokens& tokens, TextureUse use, TexturesStatement& statement) {
    add_patch(statement, read_name(tokens), use);
    statement.def.patches.back().x = as_short(read_next_number(tokens));
    statement.def.patches.back().y = as_short(read_next_number(tokens));
    if (tokens.accept('{')) {
        statement.patches.back().style = read_patch_style(tokens);
        tokens.next();
    }
}

double read_scale(Tokens& tokens) {
    const double scale = read_number(tokens);
    if (scale == 0)
        fail("a scale cannot be 0");
    constexpr double least = 1.0 / 64;
    return std::abs(scale) < least ? std::copysign(least, scale) : scale;
}

void read_property(Tokens& tokens, TexturesStatement& statement) {
    const Token word = tokens.next();
    if (const auto use = use_named(word, patch_words)) {
        read_patch(tokens, *use, statement);
    } else if (word.is("xscale") || word.is("yscale")) {
        (word.is("xscale") ? statement.scale.x : statement.scale.y) = read_scale(tokens);
    } else if (word.is("offset") || word.is("offset2")) {
        read_number(tokens);
        read_next_number(tokens);
    } else if (word.is("worldpanning")) {
        statement.pans_in_map_units = true;
    } else if (word.is("nulltexture")) {
        statement.draws_nothing = true;
    } else if (!word.is("nodecals") && !word.is("notrim") && !word.is("nomipmap")) {
        fail("expected a patch, a property or }} but found {}", word.shown());
    }
}

void read_definition(Tokens& tokens, TexturesStatement& statement) {
    statement.name = read_name(tokens);
    if (equal_ignoring_case(statement.name, "optional") && !tokens.peek().is(',')) {
        statement.is_optional = true;
        statement.name = read_name(tokens);
    }
    statement.def = {LumpName::in_full(statement.name), as_short(read_next_number(tokens)),
                     as_short(read_next_number(tokens))};
    if (tokens.accept('{'))
        while (!tokens.accept('}'))
            read_property(tokens, statement);
    statement.draws_nothing |= statement.def.width <= 0 || statement.def.height <= 0;
}

void read_define(Tokens& tokens, TexturesStatement& statement) {
    statement.name = read_name(tokens);
    if (tokens.peek().is("force32bit"))
        tokens.next();
    statement.def = {stem_of(statement.name), as_short(read_number(tokens)),
                     as_short(read_number(tokens))};
    add_patch(statement, statement.name, TextureUse::patch);
}

void read_remap(Tokens& tokens, TexturesStatement& statement) {
    if (const auto use = use_named(tokens.peek(), remap_words)) {
        statement.use = *use;
        tokens.next();
    }
    statement.name = read_name(tokens);
    add_patch(statement, read_name(tokens), TextureUse::patch);
    statement.def.name = LumpName::in_full(statement.name); // Last: half a remap does not count.
}

// Returns whether it is one that defines or includes anything.
bool read_statement(const Token& word, Tokens& tokens, TexturesStatement& statement) {
    using Kind = TexturesStatement::Kind;
    if (const auto use = use_named(word, definition_words)) {
        statement.use = *use;
        read_definition(tokens, statement);
    } else if (word.is("#include")) {
        statement = {.kind = Kind::include, .name = read_name(tokens)};
    } else if (word.is("define")) {
        statement.kind = Kind::define;
        read_define(tokens, statement);
    } else if (word.is("remap")) {
        statement.kind = Kind::remap;
        read_remap(tokens, statement);
    } else if (word.is("notrim")) {
        read_name(tokens);
        return false;
    } else {
        fail("expected a definition but found {}", word.shown());
    }
    return true;
}

// Sprite and Graphic also begin patches, so they are no safe place to go on from.
void skip_to_definition(Tokens& tokens) {
    while (tokens.peek() && !use_named(tokens.peek(), Uses(definition_words).first(3)) &&
           !tokens.peek().is("#include"))
        tokens.next();
}

} // namespace

TexturesLump read_textures_lump(const Blob& lump) {
    TexturesLump read;
    Tokens tokens(bounded_text(lump));
    while (const Token word = tokens.next()) {
        TexturesStatement statement;
        bool counts = false;
        try {
            counts = read_statement(word, tokens, statement);
        } catch (const Error& error) {
            read.faults.push_back({tokens.last().text, error.cause()});
            skip_to_definition(tokens);
            // What was read of it stays, so that one syntax error is not also a missing texture.
            counts = statement.def.name != LumpName();
        }
        statement.whole = tokens.text_since(word);
        if (counts)
            read.statements.push_back(std::move(statement));
    }
    return read;
}

} // namespace mw::doom
