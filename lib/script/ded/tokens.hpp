#pragma once

#include "base/name.hpp"
#include "text/cursor.hpp"

namespace mw::script::ded {

struct Token {
    enum class Kind { word, string, mark, end };

    Kind kind = Kind::end;
    std::string_view text; // As written, but a string's is without its quotation marks.
    Place place;

    // For a word or a mark.
    bool is(std::string_view spelling) const {
        return kind != Kind::string && equal_ignoring_case(text, spelling);
    }
    // A string's escapes are undone, and its line breaks go with the indentation after them.
    std::string value() const;
};

// The words, strings and marks of a DED file. # starts a comment, and #> one that ends at <#.
class Tokens {
public:
    Tokens(Sources& sources, FileId file);

    const Token& peek() const { return ahead_; }
    Token take();
    // Takes the next token if it is that word or mark.
    bool accept(std::string_view spelling);

private:
    Token scan();
    void skip_blanks();
    std::string_view scan_string();

    Sources& sources_;
    Cursor in_;
    Token ahead_;
};

} // namespace mw::script::ded
