#include "game/doom/art.hpp"

#include "game/doom/solid_columns.hpp"

#include <algorithm>

namespace mw::doom {
Art::Art(std::shared_ptr<const Mod> mod, const std::optional<Palette>& palette)
    : mod_(std::move(mod)), has_palette_(palette || mod_->textures().has_palette()),
      has_game_data_(mod_->has_game_data()),
      palette_(palette.value_or(has_palette_ ? mod_->textures().palette() : stand_in_palette())),
      light_maps_(mod_->textures().colormap()) {
    if (light_maps_.size() < light_maps || !has_palette_)
        light_maps_ = fading_shades(palette_, light_maps, {});
}

const Remap* Art::translucency() const {
    const std::lock_guard lock(mutex_);
    if (translucency_.empty())
        translucency_ = blend_table(palette_);
    return translucency_.data();
}

const Picture* Art::picture(Surface surface, LumpName name, TileUse use, int tic) const {
    const TextureSet& textures = mod_->textures();
    const Picture* found = use == TileUse::sky ? textures.sky_picture(name, tic)
                                               : textures.picture(surface, name, tic);
    if (surface == Surface::flat) // The ports have a placeholder for flats, but none for walls.
        return found != nullptr ? found : &stand_in(name, use);
    if (has_game_data_ || textures.means_nothing(name))
        return found;
    const Texture* texture = textures.texture(name);
    const bool is_whole = found != nullptr && (texture == nullptr || !texture->lacks_patches());
    return is_whole ? found : &stand_in(name, use);
}

const Picture& Art::as_solid(LumpName name, const Picture& picture) const {
    const TextureSet& textures = mod_->textures();
    const int rows = textures.rules().drawing.repeats_at_row;
    // A stand-in, or a later frame of an animation, is not made of this texture's patches.
    if (rows == 0 || textures.picture(Surface::wall, name) != &picture)
        return picture;
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = solids_.try_emplace(name);
    if (is_new)
        place->second = solid_columns(*textures.texture(name), picture, rows);
    return place->second.empty() ? picture : place->second;
}

const SpriteViews& Art::sprite(LumpName frame) const {
    const std::lock_guard lock(mutex_);
    const auto [place, is_new] = sprites_.try_emplace(frame);
    SpriteViews& views = place->second;
    if (!is_new)
        return views;
    if (const SpriteTable& table = mod_->sprites(); table.has_frame(frame)) {
        for (const SpriteUse& source : table.uses(frame.text().substr(0, sprite_name_length))) {
            if (source.frame != frame.text().back() - 'A' || source.rotation < 0 ||
                source.rotation > std::ssize(views))
                continue;
            const SpriteView view{unpacked(*source.lump), source.is_flipped};
            if (source.rotation == 0)
                views.fill(view);
            else
                views[source.rotation - 1] = view;
        }
    } else if (!has_game_data_) {
        views.fill({&stand_in(frame.text().substr(0, sprite_name_length), TileUse::sprite)});
    }
    return views;
}

NameSet Art::stand_in_names() const {
    const std::lock_guard lock(mutex_);
    NameSet names;
    if (!has_game_data_)
        for (const auto& [key, picture] : stand_ins_)
            names.insert(key.first);
    return names;
}

const Picture* Art::unpacked(const Lump& lump) const {
    const auto [place, is_new] = sprite_pictures_.try_emplace(&lump);
    try {
        if (is_new)
            place->second = mod_->textures().painter().unpack(lump);
    } catch (const Error&) {
        // It stays empty, and the thing invisible.
    }
    return place->second.empty() ? nullptr : &place->second;
}

const Picture& Art::stand_in(LumpName name, TileUse use) const {
    const std::lock_guard lock(mutex_);
    Picture& picture = stand_ins_[{name, use}];
    if (!picture.empty())
        return picture;
    if (!matcher_)
        matcher_.emplace(opaque_matcher(palette_));
    const IndexedImage image =
        stand_in_picture(*matcher_, name.text(), crc32(bytes_of(name.text())), use);
    picture = Picture(image.width, image.height);
    picture.left = image.width / 2;
    picture.top = image.height;
    picture.pixels = to_columns(image);
    std::ranges::transform(picture.pixels, picture.opaque.begin(),
                           [](std::uint8_t index) { return index != stand_in_hole; });
    return picture;
}

} // namespace mw::doom
