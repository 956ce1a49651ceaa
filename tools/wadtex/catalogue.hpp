#pragma once

#include "look.hpp"
#include "pack.hpp"

namespace mw::wadtex {

struct CatalogueEntry {
    Surface surface;
    LumpName name;
    Look look;
    bool is_stock = false; // The base has the name too.
};

// The textures and flats that the command's pack adds to the base or changes. With no base, that is
// all of them.
class Catalogue {
public:
    explicit Catalogue(const cli::Arguments& arguments);

    const Base& base() const { return all_.base; }
    const Pack& pack() const { return all_.packs.front(); }
    const std::vector<CatalogueEntry>& entries() const { return entries_; }
    // "12 textures and 3 flats".
    std::string tally() const;

private:
    Packs all_;
    std::vector<CatalogueEntry> entries_;
};

} // namespace mw::wadtex
