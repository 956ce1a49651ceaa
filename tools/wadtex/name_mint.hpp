#pragma once

#include "doom/lump_name.hpp"

namespace mw::wadtex {

// Makes names that nothing else has, as like the old ones as eight characters allow.
class NameMint {
public:
    void reserve(doom::LumpName name) { taken_.insert(name); }
    doom::LumpName like(doom::LumpName old);

private:
    doom::NameSet taken_;
    doom::NameMap<int> last_serial_; // By the letters that come before it.
};

} // namespace mw::wadtex
