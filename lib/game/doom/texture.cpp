#include "game/doom/texture.hpp"

#include "doom/picture.hpp"

#include <algorithm>
#include <numeric>

namespace mw::doom {
namespace {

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

bool Texture::lacks_patches() const {
    for (std::size_t patch = 0; patch < pictures.size(); ++patch)
        if (lacks_patch(patch))
            return true;
    return false;
}

const PatchStyle& Texture::style_at(std::size_t patch) const {
    static const PatchStyle plain;
    return script ? script->patches[patch].style : plain;
}

Vec2 Texture::scale() const {
    constexpr double unscaled = 8;
    if (script)
        return script->scale;
    if (kind == TextureKind::picture && use == TextureUse::flat && def.width == def.height &&
        (def.width == 2 * flat_side || def.width == 4 * flat_side))
        return Vec2{1, 1} * (def.width / double{flat_side});
    const auto of = [](int eighths) { return eighths == 0 ? 1 : eighths / unscaled; };
    return {of(def.style.x_scale), of(def.style.y_scale)};
}

bool Texture::pans_in_map_units() const {
    constexpr int world_panning_flag = 0x8000;
    return script ? script->pans_in_map_units : (def.style.flags & world_panning_flag) != 0;
}

Texture texture_of(const Lump& picture, TextureUse use) {
    const PictureHeader header = picture_header(picture);
    return {.def = {picture.name, header.width, header.height, {{picture.name}}},
            .pictures = {&picture},
            .kind = TextureKind::picture,
            .use = use,
            .source = &picture};
}

void for_each_picture(const Texture& texture, const std::function<void(const Lump&)>& visit) {
    for (std::size_t patch = 0; patch < texture.pictures.size(); ++patch) {
        if (texture.pictures[patch] != nullptr)
            visit(*texture.pictures[patch]);
        if (const Texture* nested = texture.nested_at(patch))
            for_each_picture(*nested, visit);
    }
    if (texture.hires != nullptr)
        visit(*texture.hires);
}

std::vector<int> patches_per_column(const Texture& texture) {
    const int width = std::max(texture.def.width, 0);
    std::vector<int> steps(width + 1);
    for (std::size_t i = 0; i < texture.pictures.size(); ++i) {
        if (texture.pictures[i] == nullptr)
            continue;
        const int x = texture.def.patches[i].x;
        ++steps[std::clamp(x, 0, width)];
        --steps[std::clamp(x + picture_header(*texture.pictures[i]).width, 0, width)];
    }
    steps.pop_back();
    std::partial_sum(steps.begin(), steps.end(), steps.begin());
    return steps;
}

bool same_patch(const Lump* a, const Lump* b) {
    if (a == nullptr || b == nullptr)
        return a == b;
    if (same_bytes(*a, *b))
        return true;
    if (picture_header(*a).format != PictureFormat::patch ||
        picture_header(*b).format != PictureFormat::patch)
        return false;
    try {
        return same_posts(PackedPicture(a->bytes()), PackedPicture(b->bytes()));
    } catch (const Error&) {
        return false;
    }
}

bool same_shape(const Texture& a, const Texture& b) {
    return a.def.width == b.def.width && a.def.height == b.def.height && a.scale() == b.scale() &&
           a.pans_in_map_units() == b.pans_in_map_units() &&
           (a.script && a.script->draws_nothing) == (b.script && b.script->draws_nothing);
}

bool same_recipe(const Texture& a, const Texture& b) {
    if (!same_shape(a, b) || a.pictures.size() != b.pictures.size() ||
        !same_patch(a.hires, b.hires))
        return false;
    for (std::size_t i = 0; i < a.pictures.size(); ++i) {
        const Placement& p = a.def.patches[i];
        const Placement& q = b.def.patches[i];
        const Texture* inner_a = a.nested_at(i);
        const Texture* inner_b = b.nested_at(i);
        const bool same_inner = inner_a != nullptr && inner_b != nullptr
                                    ? same_recipe(*inner_a, *inner_b)
                                    : inner_a == inner_b;
        if (p.x != q.x || p.y != q.y || !same_inner || !same_patch(a.pictures[i], b.pictures[i]) ||
            a.style_at(i) != b.style_at(i) || (a.lacks_patch(i) && p.patch != q.patch))
            return false;
    }
    return true;
}

} // namespace mw::doom
