#include "engine/buildeng/shading.hpp"

#include "game/buildeng/stand_ins.hpp"

namespace mw::build {
namespace {

ShadeTable make_table(const Assets& assets, int pal) {
    ShadeTable table{assets.colour_tables().shades_of(pal)};
    table.masked.reserve(table.solid.size());
    for (Remap& row : table.solid) {
        if (assets.view().blackens_holes)
            row[hole_index] = hole_index;
        table.masked.emplace_back(row, hole_index);
    }
    return table;
}

} // namespace

const ShadeTable& Shading::table(std::uint8_t pal) const {
    std::call_once(made_[pal], [&] { tables_[pal] = make_table(assets_, pal); });
    return tables_[pal];
}

const Remap* Shading::blend_for(raster::BlendMode mix, int number) const {
    const PaletteFile& colours = assets_.colours();
    if (mix == raster::BlendMode::solid || mix == raster::BlendMode::masked)
        return nullptr;
    const auto& blends = assets_.colour_tables().blends;
    if (const auto found = blends.find(number);
        number != 0 && found != blends.end() && !found->second.empty())
        return found->second.data();
    if (!colours.blend.empty())
        return colours.blend.data();
    std::call_once(blend_made_, [&] { derived_blend_ = blend_table(colours.palette); });
    return derived_blend_.data();
}

} // namespace mw::build
