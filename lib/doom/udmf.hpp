#pragma once

#include "doom/tokens.hpp"

#include <functional>

// UDMF's TEXTMAP: assignments `key = value;` and blocks `kind { assignments }`. Letter case does
// not matter in keys and kinds.
namespace mw::doom {

struct UdmfField {
    Token key;
    Token value;
};

struct UdmfBlock {
    Token kind; // `linedef`, `sector` and so on.
    std::vector<UdmfField> fields;

    // The last value that the block gives to `key`, or the fallback. Numbers may be written as in
    // C; one that is not a number also gives the fallback.
    std::string_view text(std::string_view key, std::string_view fallback = {}) const;
    double number(std::string_view key, double fallback = 0) const;
    bool flag(std::string_view key) const;
};

// Calls `visit` with each block in order, and returns the namespace. All text is a view into
// `textmap`. Throws, naming the line, if the syntax is broken.
std::string_view scan_udmf(const Blob& textmap, const std::function<void(const UdmfBlock&)>& visit);

// Whether its namespace is that of ECWolf, which borrows the format for Wolfenstein's tiles.
bool is_ecwolf_map(std::string_view textmap);

} // namespace mw::doom
