#include "game/doom/painter.hpp"

#include "game/doom/true_colour.hpp"
#include "image/image_file.hpp"

#include <algorithm>
#include <cmath>

namespace mw::doom {
namespace {

// Paints the posts of a patch in Doom's own format, with the faults of the ports that have them.
void paint_posts(Picture& canvas, const Placement& at, const PackedPicture& patch,
                 std::span<const int> cover) {
    std::vector<Post> posts;
    const int end = std::min(at.x + patch.width(), canvas.width);
    for (int x = std::max(at.x, 0); x < end; ++x) {
        patch.read_column(x - at.x, posts);
        for (const Post& post : posts) {
            const int row = at.y + post.row;
            if (cover.empty())
                canvas.paint(x, row, post.pixels);
            else if (cover[x] == 1)
                canvas.paint(x, post.row, post.pixels);
            else if (const auto kept = std::ssize(post.pixels) + std::min(row, 0); kept > 0)
                canvas.paint(x, std::max(row, 0), post.pixels.first(kept));
        }
    }
}

void paint_unpacked(Picture& canvas, const Placement& at, const Picture& patch) {
    for (int x = 0; x < patch.width; ++x)
        for (int y = 0; y < patch.height; ++y)
            if (const std::size_t i = std::size_t(x) * patch.height + y; patch.opaque[i] != 0)
                canvas.paint(at.x + x, at.y + y, {&patch.pixels[i], 1});
}

// Whether its patches are copied as they are, so that their indexes can be.
bool is_plain(const Texture& texture) {
    for (std::size_t i = 0; i < texture.pictures.size(); ++i)
        if (texture.nested_at(i) != nullptr || texture.style_at(i) != PatchStyle())
            return false;
    return texture.hires == nullptr;
}

// Composing tells nothing of patches that are missing or not drawn.
bool composes_exactly(const Texture& texture, const DoomLoading& loading) {
    for (std::size_t i = 0; i < texture.pictures.size(); ++i)
        if (const Texture* nested = texture.nested_at(i);
            texture.lacks_patch(i) || (nested != nullptr && !composes_exactly(*nested, loading)))
            return false;
    bool is_exact = texture.kind != TextureKind::generated;
    for_each_picture(texture, [&](const Lump& lump) {
        const PictureHeader header = picture_header(lump);
        is_exact &=
            header.is_paletted() || (header.format == PictureFormat::image && loading.reads_png);
    });
    return is_exact;
}

bool is_paletted(const Texture& texture) {
    return is_plain(texture) && std::ranges::all_of(texture.pictures, [](const Lump* lump) {
               return picture_header(*lump).is_paletted();
           });
}

Picture filled_picture(int width, int height, std::uint8_t index) {
    Picture picture(width, height);
    std::ranges::fill(picture.pixels, index);
    std::ranges::fill(picture.opaque, 1);
    return picture;
}

Picture matched_picture(const PngImage& image, const Palette& palette) {
    ColourMatcher matcher(palette);
    Picture picture = picture_of(match_to_palette(image, matcher));
    picture.left = image.grab.value_or(GrabOffset{}).x;
    picture.top = image.grab.value_or(GrabOffset{}).y;
    return picture;
}

// A scale below 0 mirrors it.
Picture resampled(const Picture& picture, int width, int height, Vec2 scale) {
    const auto source = [](std::int64_t at, int to, int from, bool is_mirrored) {
        const std::size_t place = (2 * at + 1) * from / (2 * std::int64_t{to});
        return is_mirrored ? from - 1 - place : place;
    };
    Picture result(width, height);
    for (int x = 0; x < width; ++x) {
        const std::size_t column = source(x, width, picture.width, scale.x < 0) * picture.height;
        for (int y = 0; y < height; ++y) {
            const std::size_t from = column + source(y, height, picture.height, scale.y < 0);
            result.pixels[std::size_t(x) * height + y] = picture.pixels[from];
            result.opaque[std::size_t(x) * height + y] = picture.opaque[from];
        }
    }
    return result;
}

} // namespace

Picture Painter::unpack(const Lump& lump) const {
    const PictureHeader header = picture_header(lump);
    const Blob blob = lump.read();
    const bool is_flat = lump.section == Section::flats;
    if (header.format == PictureFormat::flat ||
        (is_flat && !rules.loading.reads_png && !is_png(blob.bytes())))
        return read_flat(blob);
    if (!header || header.format == PictureFormat::patch)
        return read_picture(blob, rules.loading.reads_tall_pictures);
    if (!rules.loading.reads_png)
        fail(blob.origin(), "it is a {}, which the target cannot read",
             read_image_header(blob.bytes())->format);
    if (header.format == PictureFormat::undrawn)
        return filled_picture(header.width, header.height,
                              ColourMatcher(palette).nearest({128, 128, 128}));
    return matched_picture(read_image(blob), palette);
}

Picture Painter::compose(const Texture& texture, int most_columns) const {
    const TextureDef& def = texture.def;
    if (texture.kind == TextureKind::picture && texture.hires == nullptr) {
        Lump lump = *texture.source;
        if (texture.use == TextureUse::flat) // Vanilla draws any lump as a flat.
            lump.section = Section::flats;
        try {
            return unpack(lump);
        } catch (const Error&) {
            return {};
        }
    }
    if (def.width <= 0 || def.height <= 0 ||
        std::int64_t{def.width} * def.height > max_picture_pixels)
        return {};
    if (!is_plain(texture)) {
        const PngImage image = compose_true_colour(texture, *this);
        return image.colours.empty() ? Picture() : matched_picture(image, palette);
    }
    if (texture.kind == TextureKind::generated)
        return filled_picture(def.width, def.height, 0);

    Picture canvas(std::min(def.width, most_columns), def.height);
    const std::vector<int> cover = rules.drawing.misplaces_patches && texture.is_listed()
                                       ? patches_per_column(texture)
                                       : std::vector<int>();
    for (std::size_t i = 0; i < def.patches.size(); ++i) {
        const Lump* lump = texture.pictures[i];
        if (lump == nullptr)
            continue;
        try {
            if (const PictureHeader header = picture_header(*lump);
                header && header.format != PictureFormat::patch)
                paint_unpacked(canvas, def.patches[i], unpack(*lump));
            else
                paint_posts(canvas, def.patches[i],
                            PackedPicture(lump->bytes(), rules.loading.reads_tall_pictures), cover);
        } catch (const Error&) {
            // Checks name the damaged patch; the rest of the texture can still be drawn.
        }
    }
    return canvas;
}

PictureHeader Painter::size_in_map_units(const Texture& texture) const {
    const Vec2 scale = rules.loading.mixes_walls_and_flats ? texture.scale() : Vec2{1, 1};
    const auto side = [](int pixels, double per_unit) {
        constexpr double longest = 8192;
        return per_unit == 1 ? pixels
                             : static_cast<int>(std::lround(
                                   std::clamp(pixels / std::abs(per_unit), 1.0, longest)));
    };
    return {PictureFormat::patch, side(texture.def.width, scale.x),
            side(texture.def.height, scale.y)};
}

Picture Painter::in_map_units(const Texture& texture) const {
    Picture picture = compose(texture);
    if (picture.empty() || !rules.loading.mixes_walls_and_flats ||
        (texture.scale() == Vec2{1, 1} && texture.hires == nullptr))
        return picture;
    const PictureHeader size = size_in_map_units(texture);
    return resampled(picture, size.width, size.height, texture.scale());
}

bool Painter::same_look(const Texture& a, const Texture& b) const {
    if (same_recipe(a, b))
        return true;
    if (!same_shape(a, b) || !composes_exactly(a, rules.loading) ||
        !composes_exactly(b, rules.loading))
        return false;
    if (!is_paletted(a) || !is_paletted(b))
        return compose_true_colour(a, *this).colours == compose_true_colour(b, *this).colours;
    const auto same_columns = [&](int most) {
        const Picture of_a = compose(a, most);
        const Picture of_b = compose(b, most);
        return of_a.pixels == of_b.pixels && of_a.opaque == of_b.opaque;
    };
    // Most textures that differ do so in their first column.
    const bool are_composed = a.kind != TextureKind::picture && b.kind != TextureKind::picture;
    return (!are_composed || same_columns(1)) && same_columns(INT16_MAX);
}

} // namespace mw::doom
