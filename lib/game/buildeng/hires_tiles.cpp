#include "game/buildeng/hires_tiles.hpp"

#include "game/buildeng/definitions.hpp"
#include "image/image_file.hpp"

#include <bit>

namespace mw::build {
namespace {

bool is_upscaled(int fine, int plain) {
    return plain > 0 && fine % plain == 0 &&
           std::has_single_bit(static_cast<unsigned>(fine / plain));
}

} // namespace

void HiresTiles::define(const script::def::Visuals& visuals, const ColourTables& colours) {
    colours_ = &colours;
    for (const auto& [number, file] : visuals.hires)
        if (file)
            slots_[number].file = file;
}

const Tile& HiresTiles::drawn_for(int number, const Tile& tile) const {
    const auto slot = slots_.find(number);
    if (slot == slots_.end())
        return tile;
    const Tile& fine = slot->second.picture.get([&] { return read(*slot->second.file); }).tile;
    const bool fits = is_upscaled(fine.width, tile.width) && is_upscaled(fine.height, tile.height);
    return fits && fine.pixels.size() > tile.pixels.size() ? fine : tile;
}

HiresTiles::Picture HiresTiles::read(const script::FoundFile& file) const {
    try {
        const PngImage png = read_image(file.read());
        ColourMatcher matcher = colours_->matcher();
        Picture picture{tile_pixels_of(png, matcher, UINT8_MAX)};
        picture.tile = {png.width, png.height, {}, picture.pixels};
        return picture;
    } catch (const Error&) {
        return {};
    }
}

} // namespace mw::build
