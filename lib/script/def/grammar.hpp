#pragma once

#include "target/buildeng/def_dialect.hpp"

namespace mw::script::def {

// A statement, or a key inside a block.
struct Keyword {
    // Its name, then any other spellings, separated by spaces.
    std::string_view spellings;
    // A letter for each argument:
    //   i  integer         n  integer or defined name   t  the same, for a tile   r  real number
    //   w  any word        f  file that must exist      p  the same, a picture      m  a model
    //   a  file that may be missing                     s  the same, a sound        u  music
    std::string_view arguments;
    DefLevel since = DefLevel::jfbuild;
    // The keys of its block, if it has one.
    std::span<const Keyword> block;
    // It has a block whose contents are not checked.
    bool opaque = false;

    std::string_view name() const { return spellings.substr(0, spellings.find(' ')); }
    bool has_block() const { return opaque || !block.empty(); }
};

std::span<const Keyword> def_statements();
std::span<const Keyword> grpinfo_statements();
std::span<const Keyword> swcustom_statements();

// Ignores letter case. Null if there is none.
const Keyword* find_keyword(std::span<const Keyword> keywords, std::string_view word);

} // namespace mw::script::def
