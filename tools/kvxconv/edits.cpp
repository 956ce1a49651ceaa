#include "edits.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace mw::kvxconv {
namespace {

using voxel::Bounds;
using voxel::Int3;

int parse_axis(std::string_view text, const cli::Option& option) {
    const std::size_t axis = std::string_view("xyz").find(to_lower(text));
    if (text.size() != 1 || axis == std::string_view::npos)
        fail("{}: the axis must be x, y or z, not \"{}\"", option.name, text);
    return static_cast<int>(axis);
}

// Degrees or, from -3 to 3, a count of quarter turns.
voxel::Placement parse_turn(std::string_view text) {
    constexpr int quarter = 90;
    const std::size_t colon = text.find(':');
    const bool has_axis = colon != std::string_view::npos;
    const int axis = parse_axis(has_axis ? text.substr(0, colon) : "z", turn_option);
    const std::optional<int> amount = parse_number<int>(has_axis ? text.substr(colon + 1) : text);
    if (!amount || (*amount % quarter != 0 && *amount / 4 != 0))
        fail("{} takes a multiple of 90 degrees, not \"{}\"", turn_option.name, text);
    return voxel::quarter_turns(axis, *amount % quarter == 0 ? *amount / quarter : *amount);
}

Bounds parse_corners(std::string_view text) {
    std::vector<int> numbers;
    for (const std::string_view word : split_words(text, ", "))
        numbers.push_back(parse_number<int>(word).value_or(-1));
    if (std::ssize(numbers) != std::ptrdiff_t{2} * voxel::axis_count ||
        std::ranges::min(numbers) < 0 || std::ranges::max(numbers) > voxel::max_side)
        fail("{} takes six whole numbers from 0 to {}, not \"{}\"", crop_to_option.name,
             voxel::max_side, text);
    const auto cell = [&](int first) {
        const Int3 low{numbers[first], numbers[first + 1], numbers[first + 2]};
        return Bounds{low, low + Int3{1, 1, 1}};
    };
    return around(cell(0), cell(voxel::axis_count));
}

Bounds clipped(Bounds bounds, Int3 size) {
    for (int axis = 0; axis < voxel::axis_count; ++axis) {
        bounds.low[axis] = std::min(bounds.low[axis], size[axis]);
        bounds.high[axis] = std::min(bounds.high[axis], size[axis]);
    }
    return bounds;
}

} // namespace

std::vector<cli::Option> with_edit_options(std::vector<cli::Option> options) {
    options.insert(options.end(), {crop_to_option, crop_option, turn_option, mirror_option,
                                   pivot_option, pivots_option});
    return options;
}

Edits::Edits(const cli::Arguments& arguments) : crop_(arguments.has(crop_option)) {
    if (arguments.has(crop_to_option))
        crop_to_ = parse_corners(arguments.text(crop_to_option));
    for (const std::string& turn : arguments.texts(turn_option))
        placement_ = placement_.then(parse_turn(turn));
    for (const std::string& axis : arguments.texts(mirror_option))
        placement_ = placement_.then(voxel::mirroring(parse_axis(axis, mirror_option)));
    if (arguments.has(pivot_option)) {
        const std::string text = arguments.text(pivot_option);
        pivot_ = PivotChoice::parse(split_words(text, ", "));
        if (!pivot_)
            fail("{} takes X,Y,Z, centre or base, not \"{}\"", pivot_option.name, text);
    }
    if (arguments.has(pivots_option))
        table_ = PivotTable(read_file(arguments.path(pivots_option)));
}

bool Edits::concern(std::string_view name) const {
    return crop_to_ || crop_ || placement_ != voxel::Placement() || pivot_ || table_.find(name);
}

bool Edits::apply(voxel::Model& model, std::string_view name, const Origin& origin) const {
    const Int3 old_size = model.size();
    const Int3 old_pivot = model.pivot;
    if (crop_to_)
        model = cropped(model, clipped(*crop_to_, old_size));
    if (crop_)
        model = cropped(model, model.solid.bounds());
    if ((crop_to_ || crop_) && model.solid.count() == 0)
        fail(origin, "cropping this {} model leaves no voxels", describe_size(old_size));

    const bool moved = placement_ != voxel::Placement();
    if (moved)
        model = placed(model, placement_);
    const std::optional<PivotChoice> row = table_.find(name);
    if (const std::optional<PivotChoice> pivot = row ? row : pivot_)
        model.pivot = pivot->on(model);
    return moved || model.size() != old_size || model.pivot != old_pivot;
}

} // namespace mw::kvxconv
