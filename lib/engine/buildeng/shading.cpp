#include "engine/buildeng/shading.hpp"

#include "buildeng/fog.hpp"
#include "game/buildeng/stand_ins.hpp"

namespace mw::build {
namespace {

ShadeTable make_table(const PaletteFile& file, const Pal* pal) {
    ShadeTable table{pal != nullptr && pal->fog
                         ? fog_shades(file.palette, static_cast<int>(file.shades.size()), *pal->fog)
                         : file.shades};
    table.masked.reserve(table.solid.size());
    for (Remap& row : table.solid) {
        if (pal != nullptr)
            std::ranges::transform(pal->remap, row.begin(),
                                   [plain = row](std::uint8_t index) { return plain[index]; });
        table.masked.emplace_back(row, hole_index);
    }
    return table;
}

} // namespace

const ShadeTable& Shading::table(std::uint8_t pal) const {
    std::call_once(made_[pal],
                   [&] { tables_[pal] = make_table(assets_.colours(), assets_.pal(pal)); });
    return tables_[pal];
}

const Remap* Shading::blend_for(raster::BlendMode mix) const {
    const PaletteFile& colours = assets_.colours();
    if (mix == raster::BlendMode::solid || mix == raster::BlendMode::masked)
        return nullptr;
    if (!colours.blend.empty())
        return colours.blend.data();
    std::call_once(blend_made_, [&] { derived_blend_ = blend_table(colours.palette); });
    return derived_blend_.data();
}

} // namespace mw::build
