#pragma once

#include "doom/map.hpp"

#include <map>

namespace mw::doom {

// Throws if the syntax is broken. Numbers are held within a range that no engine's maps leave.
Map read_udmf_map(const Blob& textmap);

// What a Map has no place for, by the number of the block among its kind. Keys are in lower case
// and numbers in one form. A flag that is false is left out, and so is a comment.
struct FurtherKeys {
    using Keys = std::map<std::string, std::string>;

    std::vector<Keys> lines;
    std::vector<Keys> sides;
    std::vector<Keys> sectors;
    std::vector<Keys> things;
};

FurtherKeys read_further_keys(const Blob& textmap);

} // namespace mw::doom
