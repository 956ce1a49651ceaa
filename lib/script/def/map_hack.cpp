#include "script/def/map_hack.hpp"

#include "script/def/parser.hpp"

namespace mw::script::def {
namespace {

constexpr Keyword hack_words[] = {
    {"sprite", "i"},
    {"notmd notmd2 notmd3"},
    {"mhkreset"},
    {"angoff angleoff", "i"},
    {"mdposxoff mdpositionxoff", "i"},
    {"mdposyoff mdpositionyoff", "i"},
    {"mdposzoff mdpositionzoff", "i"},
};

void apply_word(SpriteHack& hack, std::string_view word, int number) {
    if (word == "notmd")
        hack.is_flat = true;
    else if (word == "mhkreset")
        hack = {};
    else if (word == "angoff")
        hack.ang = number;
    else
        (word == "mdposxoff" ? hack.x : word == "mdposyoff" ? hack.y : hack.z) = number;
}

} // namespace

std::map<int, SpriteHack> read_map_hack(const Blob& file) {
    Sources sources;
    Tokens tokens(sources, sources.add_root(file));
    std::map<int, SpriteHack> hacks;
    std::optional<int> sprite;
    while (tokens.peek().kind != Token::Kind::end) {
        const Keyword* word = find_keyword(hack_words, tokens.take().text);
        if (word == nullptr)
            continue;
        const std::optional<int> number =
            word->arguments.empty() ? 0 : parse_integer(tokens.peek().text);
        if (word->name() == "sprite")
            sprite = number;
        else if (sprite && number)
            apply_word(hacks[*sprite], word->name(), *number);
    }
    return hacks;
}

} // namespace mw::script::def
