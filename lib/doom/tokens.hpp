#pragma once

#include "base/bytes.hpp"

// The words of the ports' text lumps: TEXTMAP, TEXTURES, ANIMDEFS, MAPINFO. They share C's comments
// and strings.
namespace mw::doom {

struct Token {
    enum class Kind { end, word, string, symbol };

    Kind kind = Kind::end;
    std::string_view text; // A view into the lump; a string's is without its quotes.
    bool starts_line = false;

    explicit operator bool() const { return kind != Kind::end; }
    bool is(char symbol) const { return kind == Kind::symbol && text[0] == symbol; }
    // Ignores letter case.
    bool is(std::string_view word) const;
};

// Any bytes are tokens of some kind, so scanning never fails. A string or comment that is left open
// runs to the end.
class Tokens {
public:
    explicit Tokens(std::string_view text);

    const Token& peek() const { return ahead_; }
    Token next();
    // Moves past `symbol` if that comes next.
    bool accept(char symbol);

private:
    bool skip_blanks();
    Token scan();

    std::string_view rest_;
    Token ahead_;
};

// Puts `text` in the place of `old`, which is a view into the text being edited.
struct TextEdit {
    std::string_view old;
    std::string text;
};

// The edits must not overlap.
std::string edited(std::string_view text, std::vector<TextEdit> edits);

} // namespace mw::doom
