#pragma once

#include "doom/lumps.hpp"

namespace mw::doom {

// Makes names that nothing else has, as like the old ones as eight characters allow.
class UniqueNames {
public:
    // No lump, patch or texture of `wads` will have a name that it makes.
    explicit UniqueNames(std::vector<Wad> wads) : wads_(std::move(wads)) {}

    void reserve(LumpName name) { taken_.insert(name); }
    LumpName like(LumpName old);

private:
    void reserve_listed_names();

    std::vector<Wad> wads_;
    bool has_listed_names_ = false; // Most runs make no name, and need not read them.
    NameSet taken_;
    NameMap<int> last_serial_; // By the letters that come before it.
};

} // namespace mw::doom
