#include "doom/zdoom_scripts.hpp"

#include "base/limits.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "doom/tokens.hpp"

namespace mw::doom {
namespace {

bool names_surface(const Token& kind) {
    return kind.is("texture") || kind.is("walltexture") || kind.is("flat");
}

bool names_other_picture(const Token& kind) {
    return kind.is("sprite") || kind.is("graphic");
}

// The next of the numbers that follow a name. `end` is moved past it.
int read_argument(Tokens& tokens, const char*& end) {
    if (!tokens.accept(','))
        return 0;
    const std::string_view digits = tokens.next().text;
    end = digits.data() + digits.size();
    return parse_number<std::int16_t>(digits).value_or(0);
}

// Reads up to the closing brace, and moves `end` past it.
void read_body(Tokens& tokens, ScriptedTexture& texture, const char*& end) {
    for (int depth = 1; depth > 0 && tokens.peek();) {
        const Token word = tokens.next();
        end = word.text.data() + word.text.size();
        depth += int{word.is('{')} - int{word.is('}')};
        const bool is_part = depth == 1 && (word.is("patch") || names_other_picture(word));
        if (const auto patch = LumpName::exactly(tokens.peek().text); is_part && patch) {
            texture.patch_names.push_back(tokens.next().text);
            texture.def.patches.push_back(
                {patch, read_argument(tokens, end), read_argument(tokens, end)});
        } else if (word.kind != Token::Kind::symbol) {
            texture.properties +=
                fmt::format("{}:{} ", texture.def.patches.size(), to_upper(word.text));
        }
    }
}

} // namespace

std::vector<ScriptedTexture> read_textures_script(const Blob& lump) {
    std::vector<ScriptedTexture> textures;
    Tokens tokens(bounded_text(lump));
    while (const Token kind = tokens.next()) {
        if (!names_surface(kind) && !names_other_picture(kind))
            continue;
        if (tokens.peek().is("optional"))
            tokens.next();
        ScriptedTexture texture{.is_surface = names_surface(kind), .name = tokens.next().text};
        if (!tokens.peek().is(','))
            continue;
        const char* end = nullptr;
        texture.def = {texture.name, read_argument(tokens, end), read_argument(tokens, end)};
        if (tokens.accept('{'))
            read_body(tokens, texture, end);
        texture.whole = {kind.text.data(), end};
        if (LumpName::exactly(texture.name))
            textures.push_back(std::move(texture));
    }
    return textures;
}

std::vector<Animation> read_animdefs_ranges(std::string_view text) {
    std::vector<Animation> ranges;
    Animation current;
    Tokens tokens(text);
    while (const Token word = tokens.next()) {
        if (names_surface(word)) {
            if (tokens.peek().is("optional"))
                tokens.next();
            current = {word.is("flat") ? Surface::flat : Surface::wall, tokens.next().text};
        } else if (word.is("range")) {
            current.last = tokens.next().text;
            ranges.push_back(current);
        }
    }
    return ranges;
}

} // namespace mw::doom
