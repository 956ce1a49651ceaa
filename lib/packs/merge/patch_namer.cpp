#include "packs/merge/patch_namer.hpp"

#include "game/doom/true_colour.hpp"

#include <algorithm>
#include <utility>

namespace mw::doom {

void PatchNamer::place(const Lump& patch) {
    if (!names_.contains(&patch))
        names_.emplace(&patch, find_place(patch));
}

LumpName PatchNamer::find_place(const Lump& patch) {
    const bool is_bases = base_.holds(&patch);
    std::vector<Variant>& variants = variants_[patch.name];
    for (Variant& variant : variants) {
        if (!same_patch(variant.picture, &patch))
            continue;
        // The game that a free IWAD stands in for has other pictures, or none.
        if (!is_bases && base_.set.iwad().stands_in_for && !std::exchange(variant.is_written, true))
            out_.add(patch, Section::patches, variant.name);
        return variant.name;
    }

    const auto [first, end] = reserved_.equal_range(patch.name);
    const bool is_reserved = std::any_of(
        first, end, [&](const auto& entry) { return !same_bytes(*entry.second, patch); });
    const bool hides_flat =
        !base_.set.rules().loading.mixes_walls_and_flats && base_.set.flat(patch.name) != nullptr;
    const bool is_free = variants.empty() && !is_reserved && !hides_flat;
    const LumpName name = is_free || is_bases ? patch.name : new_names_.like(patch.name);
    if (!is_bases)
        out_.add(patch, Section::patches, name);
    variants.push_back({&patch, name, !is_bases});
    return name;
}

void PatchNamer::place_apart(const Lump& picture) {
    if (const auto name = name_of(&picture); name && name != picture.name)
        return;
    const LumpName name = new_names_.like(
        picture.section == Section::unnamed ? LumpName::in_full(picture.path()) : picture.name);
    names_[&picture] = name;
    if (picture_header(picture).format == PictureFormat::flat)
        out_.add(Section::patches, name, write_picture(read_flat(picture.read())));
    else
        out_.add(picture, Section::patches, name);
}

void PatchNamer::place_apart(const Texture& texture, const Painter& painter) {
    const PngImage image = compose_true_colour(texture, painter);
    if (image.colours.empty())
        return;
    const LumpName name = names_[&texture] = new_names_.like(texture.name());
    out_.add(Section::patches, name, write_png(image.colours, image.width));
}

std::optional<LumpName> PatchNamer::name_of(const void* lump_or_texture) const {
    const auto found = names_.find(lump_or_texture);
    return found == names_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace mw::doom
