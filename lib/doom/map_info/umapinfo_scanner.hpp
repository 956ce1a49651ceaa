#pragma once

#include <string_view>

// UMAPINFO's tokens. The ports take nothing else, so this is stricter than doom/tokens.hpp.
namespace mw::doom {

struct UmapinfoToken {
    enum class Kind { end, word, string, integer, fraction, boolean, symbol };

    Kind kind = Kind::end;
    std::string_view text; // A view into the lump; a string's is without its quotes.

    bool is(char symbol) const { return kind == Kind::symbol && text[0] == symbol; }
    bool is_value() const { return kind != Kind::end && kind != Kind::symbol; }
};

// Takes the next token off the front of `rest`. Any byte that starts no other is a symbol.
UmapinfoToken scan_umapinfo(std::string_view& rest);

// An integer token's value, in whichever base it is written.
int value_of(const UmapinfoToken& integer);

} // namespace mw::doom
