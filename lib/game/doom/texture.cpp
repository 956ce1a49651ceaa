#include "game/doom/texture.hpp"

#include <algorithm>
#include <numeric>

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

bool same_frame(const Texture& a, const Texture& b) {
    const auto scaled_style = [](TextureStyle style) {
        constexpr std::uint8_t unscaled = 8;
        for (std::uint8_t* scale : {&style.x_scale, &style.y_scale})
            *scale = *scale == 0 ? unscaled : *scale;
        return style;
    };
    return a.def.width == b.def.width && a.def.height == b.def.height &&
           scaled_style(a.def.style) == scaled_style(b.def.style) && a.properties == b.properties;
}

// Composing tells nothing of missing patches, and too little of true-colour ones.
bool composes_exactly(const Texture& texture) {
    return std::ranges::all_of(texture.pictures, [](const Lump* picture) {
        return picture != nullptr && !is_png(picture->bytes()) && picture_size(*picture).width > 0;
    });
}

bool same_posts(const PackedPicture& a, const PackedPicture& b) {
    if (a.width() != b.width() || a.height() != b.height())
        return false;
    const auto same_post = [](const Post& p, const Post& q) {
        return p.row == q.row && text_of(p.pixels) == text_of(q.pixels);
    };
    std::vector<Post> of_a;
    std::vector<Post> of_b;
    for (int x = 0; x < a.width(); ++x) {
        a.read_column(x, of_a);
        b.read_column(x, of_b);
        if (!std::ranges::equal(of_a, of_b, same_post))
            return false;
    }
    return true;
}

} // namespace

PictureSize picture_size(const Lump& lump) {
    try {
        if (is_png(lump.bytes())) {
            constexpr std::size_t size_position = 16;
            ByteReader in = ByteReader(lump.bytes()).at(size_position);
            const auto big_endian_side = [&] {
                const ByteView field = in.take(4);
                return std::min(field[2] << 8 | field[3], max_image_side);
            };
            return {big_endian_side(), big_endian_side()};
        }
        const PackedPicture packed(lump.bytes());
        return {packed.width(), packed.height()};
    } catch (const Error&) {
        return {};
    }
}

std::vector<int> patches_per_column(const Texture& texture) {
    const int width = std::max(texture.def.width, 0);
    std::vector<int> steps(width + 1);
    for (std::size_t i = 0; i < texture.pictures.size(); ++i) {
        if (texture.pictures[i] == nullptr)
            continue;
        const int x = texture.def.patches[i].x;
        ++steps[std::clamp(x, 0, width)];
        --steps[std::clamp(x + picture_size(*texture.pictures[i]).width, 0, width)];
    }
    steps.pop_back();
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return steps;
}

Picture Painter::unpack(const Lump& lump) const {
    const Blob blob = lump.blob();
    if (!is_png(lump.bytes()))
        return lump.section == Section::flats
                   ? read_flat(blob)
                   : read_picture(blob, rules.loading.reads_tall_pictures);
    if (!rules.loading.reads_png)
        fail(blob.origin(), "it is a PNG, which the target cannot read");
    const PngImage png = read_png(blob);
    ColourMatcher matcher(palette);
    Picture picture = picture_of(match_to_palette(png, matcher));
    picture.left = png.grab.value_or(GrabOffset{}).x;
    picture.top = png.grab.value_or(GrabOffset{}).y;
    return picture;
}

Picture Painter::compose(const Texture& texture, int most_columns) const {
    const TextureDef& def = texture.def;
    if (def.width <= 0 || def.height <= 0 ||
        std::int64_t{def.width} * def.height > max_picture_pixels)
        return {};
    Picture canvas(std::min(def.width, most_columns), def.height);
    const std::vector<int> cover = rules.drawing.misplaces_patches && texture.is_listed()
                                       ? patches_per_column(texture)
                                       : std::vector<int>();
    for (std::size_t i = 0; i < def.patches.size(); ++i) {
        const Lump* lump = texture.pictures[i];
        if (lump == nullptr)
            continue;
        try {
            if (is_png(lump->bytes()) || lump->section == Section::flats)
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

bool Painter::same_look(const Texture& a, const Texture& b) const {
    // Most textures that differ do so in their first column.
    return same_recipe(a, b) || (same_frame(a, b) && composes_exactly(a) && composes_exactly(b) &&
                                 compose(a, 1) == compose(b, 1) && compose(a) == compose(b));
}

bool same_patch(const Lump* a, const Lump* b) {
    if (a == nullptr || b == nullptr)
        return a == b;
    if (same_bytes(*a, *b))
        return true;
    try {
        return same_posts(PackedPicture(a->bytes()), PackedPicture(b->bytes()));
    } catch (const Error&) {
        return false;
    }
}

bool same_recipe(const Texture& a, const Texture& b) {
    if (!same_frame(a, b) || a.pictures.size() != b.pictures.size())
        return false;
    for (std::size_t i = 0; i < a.pictures.size(); ++i) {
        const Placement& p = a.def.patches[i];
        const Placement& q = b.def.patches[i];
        if (p.x != q.x || p.y != q.y || !same_patch(a.pictures[i], b.pictures[i]) ||
            (a.pictures[i] == nullptr && p.patch != q.patch))
            return false;
    }
    return true;
}

} // namespace mw::doom
