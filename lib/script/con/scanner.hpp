#pragma once

#include "text/sources.hpp"

namespace mw::script::con {

// Cuts one file into the pieces that CON's compilers take. They have no single notion of a token:
// the parser asks for a word, a name or a field of text, and each has its own bounds. Every piece
// is a view into the text, which also gives its place.
class Scanner {
public:
    Scanner(Sources& sources, FileId file, bool classic);

    // The next keyword or value, without taking it; empty at the end of the text. In EDuke32's
    // spelling it can also be a run of characters that belong in no word.
    std::string_view peek_word();
    // The name of a label that is being declared, or of a state or variable that is being used.
    std::string_view peek_name();
    // Up to the next space or tab, on this line; in EDuke32's spelling, or between double quotes.
    std::string_view take_field();
    // From after any spaces up to the line's end.
    std::string_view take_line();
    // Moves to just past `piece`.
    void take(std::string_view piece) { at_ = piece.data() + piece.size(); }
    // The next character but for blanks, or nothing at the end of the text.
    std::string_view peek_symbol() {
        skip_blanks();
        return rest().substr(0, 1);
    }
    // Takes `symbol` if it is next but for blanks.
    bool accept(char symbol);
    // From just past its opening.
    void skip_block_comment(std::string_view opening);

    // All that has not been taken.
    std::string_view rest() const { return {at_, static_cast<std::size_t>(end_ - at_)}; }
    // The start of what follows `piece` on its line.
    std::string_view line_after(std::string_view piece) const;
    bool starts_line(std::string_view piece) const;
    // Whether `piece` is the latter part of a word.
    bool continues_word(std::string_view piece) const;
    Place place(std::string_view piece) const {
        return {file_, static_cast<std::uint32_t>(piece.data() - begin_)};
    }
    FileId file() const { return file_; }

private:
    void skip_blanks();
    bool skip_comment();
    std::string_view run(const char* from, std::uint8_t classes) const;
    std::string_view word_at(const char* from, std::uint8_t classes) const;

    Sources& sources_;
    FileId file_;
    bool classic_;
    const char* begin_;
    const char* at_;
    const char* end_;
};

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

// Whether `word` starts as a number does.
inline bool is_numeric(std::string_view word) {
    return !word.empty() && (is_digit(word[0]) || word[0] == '-');
}

// Whether the classic compilers would read all of `text` as one word.
bool is_classic_word(std::string_view text);

// Where a brace or comment marker that lacks a space beside it divides `word`, or npos.
std::size_t glued_at(std::string_view word);

} // namespace mw::script::con
