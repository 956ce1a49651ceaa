#pragma once

#include "doom/lump_name.hpp"

// The tables that DeuTex and SWANTBLS read: a row of words to a line, and comments from ; or #.
// A comment that starts with ! holds notes, which keep what those formats have no place for.
namespace mw::doom {

struct TextRow {
    const Origin* origin;
    int line;
    std::vector<std::string_view> words;
    std::vector<std::string_view> notes;

    bool has_note(std::string_view note) const;
    // The number in a note `key=number`, or 0.
    int noted_number(std::string_view key, int highest) const;
    // "flats" if the row is `[FLATS]`.
    std::optional<std::string> heading() const;

    // These throw, naming the line, if the word is absent or unsuitable.
    LumpName name(std::size_t word) const;
    int number(std::size_t word, int lowest, int highest) const;
    [[noreturn]] void fail(std::string_view cause) const;
};

// The lines that have words or notes. They borrow from `file`.
std::vector<TextRow> read_rows(const Blob& file);

// A name as one word. Blanks, comment marks and any of `also` become %XX.
std::string escaped(LumpName name, std::string_view also = {});

} // namespace mw::doom
