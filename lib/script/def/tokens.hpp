#pragma once

#include "text/cursor.hpp"

namespace mw::script::def {

struct Token {
    enum class Kind { word, open, close, end };

    Kind kind = Kind::end;
    std::string text; // Without its quotation marks.
    Place place;
    bool starts_line = false;
};

// The words of a DEF or .grpinfo file: white space separates them, double quotes keep spaces in,
// and both of C's comments work.
class Tokens {
public:
    Tokens(Sources& sources, FileId file);

    const Token& peek() const { return ahead_; }
    Token take();

private:
    Token scan();
    bool skip_blanks();
    void scan_word(Token& token);
    void check_brace(const Token& brace, bool is_apart);

    Sources& sources_;
    Cursor in_;
    Token ahead_;
};

} // namespace mw::script::def
