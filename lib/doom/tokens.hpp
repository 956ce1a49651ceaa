#pragma once

#include "base/bytes.hpp"

#include <string>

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
    // Its start, or "the end", for a message.
    std::string_view shown() const;
};

// Any bytes are tokens of some kind, so scanning never fails. A string or comment that is left open
// runs to the end.
class Tokens {
public:
    // Lumps that come down from Hexen also have comments from a semicolon on.
    enum class Comments { as_in_c, semicolons_too };

    explicit Tokens(std::string_view text, Comments comments = Comments::as_in_c);

    const Token& peek() const { return ahead_; }
    const Token& last() const { return last_; }
    Token next();
    // From a word to the end of the last token, with its closing quote.
    std::string_view text_since(const Token& word) const { return {word.text.data(), last_end_}; }
    // Moves past `symbol` if that comes next.
    bool accept(char symbol);

private:
    bool skip_blanks();
    Token scan();

    std::string_view rest_;
    Comments comments_;
    Token ahead_;
    Token last_;
    const char* last_end_ = nullptr;
};

// Puts `text` in the place of `old`, which is a view into the text being edited.
struct TextEdit {
    std::string_view old;
    std::string text;
};

// The edits must not overlap.
std::string edited(std::string_view text, std::vector<TextEdit> edits);

} // namespace mw::doom
