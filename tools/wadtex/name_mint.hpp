#pragma once

#include "doom/lumps.hpp"

namespace mw::wadtex {

// Makes names that nothing else has, as like the old ones as eight characters allow.
class NameMint {
public:
    // No lump, patch or texture of `wads` will have a name that it makes.
    explicit NameMint(std::vector<doom::Wad> wads) : wads_(std::move(wads)) {}

    void reserve(doom::LumpName name) { taken_.insert(name); }
    doom::LumpName like(doom::LumpName old);

private:
    void reserve_listed_names();

    std::vector<doom::Wad> wads_;
    bool has_listed_names_ = false; // Most runs make no name, and need not read them.
    doom::NameSet taken_;
    doom::NameMap<int> last_serial_; // By the letters that come before it.
};

} // namespace mw::wadtex
