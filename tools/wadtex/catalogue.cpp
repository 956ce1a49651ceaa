#include "catalogue.hpp"

#include "base/text.hpp"

namespace mw::wadtex {

Catalogue::Catalogue(const cli::Arguments& arguments)
    : all_(read_packs(base_wads(arguments, arguments.path(pack_argument)),
                      std::vector{open_wad(arguments.path(pack_argument))},
                      arguments.target(Family::doom))) {
    const Tables& tables = pack().tables;
    for (const auto* table : {&tables.walls, &tables.extras}) {
        for (const Wall& wall : *table) {
            const bool is_stock = base().set.texture(wall.name()) != nullptr;
            if (!is_stock || wall.change == Change::deliberate)
                entries_.push_back(
                    {Surface::wall, wall.name(), {.texture = &wall.texture}, is_stock});
        }
    }
    for (const Flat& flat : tables.flats)
        entries_.push_back(
            {Surface::flat, flat.name, {.flat = flat.lump}, base().set.flat(flat.name) != nullptr});
}

std::string Catalogue::tally() const {
    const std::size_t flats = pack().tables.flats.size();
    return fmt::format("{} and {}", counted(entries_.size() - flats, "texture"),
                       counted(flats, "flat"));
}

} // namespace mw::wadtex
