#include "voxel/convert/edits.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::voxel {
namespace {

std::optional<int> parse_axis(std::string_view text) {
    const std::size_t axis = std::string_view("xyz").find(to_lower(text));
    return text.size() == 1 && axis != std::string_view::npos ? std::optional<int>(axis)
                                                              : std::nullopt;
}

Bounds clipped(Bounds bounds, Int3 size) {
    for (int axis = 0; axis < axis_count; ++axis) {
        bounds.low[axis] = std::min(bounds.low[axis], size[axis]);
        bounds.high[axis] = std::min(bounds.high[axis], size[axis]);
    }
    return bounds;
}

} // namespace

bool Edits::concern(std::string_view name) const {
    return crop_to || crop || placement != Placement() || pivot || pivots.find(name);
}

bool Edits::apply(Model& model, std::string_view name, const Origin& origin) const {
    const Int3 old_size = model.size();
    const Int3 old_pivot = model.pivot;
    if (crop_to)
        model = cropped(model, clipped(*crop_to, old_size));
    if (crop)
        model = cropped(model, model.solid.bounds());
    if ((crop_to || crop) && model.solid.count() == 0)
        fail(origin, "cropping this {} model leaves no voxels", describe_size(old_size));

    const bool moved = placement != Placement();
    if (moved)
        model = placed(model, placement);
    const std::optional<PivotChoice> row = pivots.find(name);
    if (const std::optional<PivotChoice> choice = row ? row : pivot)
        model.pivot = choice->on(model);
    return moved || model.size() != old_size || model.pivot != old_pivot;
}

std::optional<Placement> parse_mirroring(std::string_view axis) {
    const std::optional<int> number = parse_axis(axis);
    return number ? std::optional(mirroring(*number)) : std::nullopt;
}

std::optional<Placement> parse_turn(std::string_view text) {
    constexpr int quarter = 90;
    const std::size_t colon = text.find(':');
    const bool has_axis = colon != std::string_view::npos;
    const std::optional<int> axis = parse_axis(has_axis ? text.substr(0, colon) : "z");
    const std::optional<int> amount = parse_number<int>(has_axis ? text.substr(colon + 1) : text);
    if (!axis || !amount || (*amount % quarter != 0 && *amount / 4 != 0))
        return std::nullopt;
    return quarter_turns(*axis, *amount % quarter == 0 ? *amount / quarter : *amount);
}

std::optional<Bounds> parse_corners(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text, ", ");
    if (std::ssize(words) != std::ptrdiff_t{2} * axis_count)
        return std::nullopt;
    Bounds bounds;
    for (int axis = 0; axis < axis_count; ++axis) {
        const auto [low, high] =
            std::minmax({parse_number<int>(words[axis]).value_or(-1),
                         parse_number<int>(words[axis_count + axis]).value_or(-1)});
        if (low < 0 || high > max_side)
            return std::nullopt;
        bounds.low[axis] = low;
        bounds.high[axis] = high + 1;
    }
    return bounds;
}

} // namespace mw::voxel
