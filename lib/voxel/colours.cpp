#include "voxel/colours.hpp"

#include <algorithm>
#include <numeric>

namespace mw::voxel {
namespace {

const IndexSet all_but_air = IndexSet().set().reset(air_index);

constexpr std::array channels{&Rgb::r, &Rgb::g, &Rgb::b};

// Distinct colours that will share a palette entry.
struct ColourGroup {
    std::span<Rgb> colours;
    std::uint8_t Rgb::*widest_channel = &Rgb::r;
    int width = 0;

    explicit ColourGroup(std::span<Rgb> members) : colours(members) {
        for (const auto channel : channels) {
            const auto [low, high] = std::ranges::minmax(colours, {}, channel);
            if (high.*channel - low.*channel > width) {
                width = high.*channel - low.*channel;
                widest_channel = channel;
            }
        }
    }

    Rgb mean() const {
        Rgb colour;
        for (const auto channel : channels) {
            const auto add = [&](std::size_t sum, Rgb next) { return sum + next.*channel; };
            colour.*channel = std::accumulate(colours.begin(), colours.end(), std::size_t{0}, add) /
                              colours.size();
        }
        return colour;
    }
};

// Median cut, which loses nothing if there are no more colours than entries.
GameColours palette_for(std::span<const Rgb> colours) {
    std::vector<Rgb> distinct(colours.begin(), colours.end());
    std::ranges::sort(distinct, {}, [](Rgb c) { return c.r << 16 | c.g << 8 | c.b; });
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());

    std::vector<ColourGroup> groups;
    if (!distinct.empty())
        groups.emplace_back(distinct);
    while (groups.size() < std::min(distinct.size(), all_but_air.count())) {
        ColourGroup& widest = *std::ranges::max_element(groups, {}, &ColourGroup::width);
        const std::span<Rgb> members = widest.colours;
        std::ranges::stable_sort(members, {}, widest.widest_channel);
        widest = ColourGroup(members.first(members.size() / 2));
        groups.emplace_back(members.subspan(members.size() / 2));
    }

    GameColours made;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        made.palette[index] = groups[index].mean();
        made.usable.set(index);
    }
    return made;
}

} // namespace

IndexSet differing_colours(const Palette& a, const Palette& b, const IndexSet& indices) {
    IndexSet differing;
    for (std::size_t index = 0; index < a.size(); ++index)
        differing[index] = indices[index] && !same_to_six_bits(a[index], b[index]);
    return differing;
}

std::size_t match_to_game(Model& model, const GameColours& game) {
    IndexSet foreign = differing_colours(model.palette, game.palette, every_index);
    foreign = foreign.set(air_index) & used_colours(model);
    if (foreign.any()) {
        ColourMatcher matcher(game.palette, game.usable);
        Remap remap;
        for (std::size_t index = 0; index < remap.size(); ++index)
            remap[index] = foreign[index] ? matcher.nearest(model.palette[index]) : index;
        for (std::uint8_t& colour : model.colours)
            colour = remap[colour];
    }
    model.palette = game.palette;
    return foreign.count();
}

std::uint8_t nearest_to_air_index(const Palette& palette) {
    return ColourMatcher(palette, all_but_air).nearest(palette[air_index]);
}

IndexedColours index_colours(std::span<const Rgb> colours, const GameColours* game) {
    const GameColours choice = game != nullptr ? *game : palette_for(colours);
    ColourMatcher matcher(choice.palette, choice.usable);
    IndexedColours indexed{choice.palette};
    indexed.indices.reserve(colours.size());
    for (const Rgb colour : colours) {
        indexed.indices.push_back(matcher.nearest(colour));
        indexed.exact &= same_to_six_bits(colour, choice.palette[indexed.indices.back()]);
    }
    return indexed;
}

} // namespace mw::voxel
