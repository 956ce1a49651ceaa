#include "weapon_output.hpp"

#include "base/text.hpp"
#include "doom/picture.hpp"
#include "image/animated_png.hpp"

#include <algorithm>

namespace mw::conc {
namespace {

using script::states::null_state;
using script::states::StateTable;
using script::states::TicState;
using script::states::WeaponRun;

constexpr int screen_width = 320;
constexpr int screen_height = 200;
constexpr Rgb backdrop{100, 100, 100};

std::vector<std::string> actions_during(const StateTable& table, const TicState& tic_state) {
    std::vector<std::string> actions;
    for (const int number : tic_state.entered)
        if (const script::states::State& state = table[number]; !state.action.empty())
            actions.push_back(state.is_scripted ? "(script)" : state.action);
    return actions;
}

std::string layer_text(const StateTable& table, int number) {
    const script::states::State& state = table[number];
    return number == null_state ? "" : fmt::format("{} ({})", state.name, state.picture());
}

Value layer_value(const StateTable& table, int number) {
    return number == null_state ? Value() : Value(table[number].name);
}

void draw_layer(IndexedImage& screen, const doom::Picture& picture, const TicState& tic_state) {
    const int left = tic_state.x - picture.left;
    const int top = tic_state.y - picture.top;
    for (int x = std::max(0, -left); x < std::min(picture.width, screen.width - left); ++x)
        for (int y = std::max(0, -top); y < std::min(picture.height, screen.height - top); ++y)
            if (const int texel = x * picture.height + y; picture.opaque[texel] != 0)
                screen.at(left + x, top + y) = picture.pixels[texel];
}

} // namespace

std::vector<std::string> timeline_lines(const StateTable& table, const WeaponRun& run) {
    const auto row = [](const auto&... cells) {
        std::string line =
            fmt::format(fmt::runtime("{:>5}  {:<7}  {:<22}  {:<22}  {:>4}  {:<4}  {}"), cells...);
        return line.erase(line.find_last_not_of(' ') + 1);
    };
    std::vector lines{row("tic", "trigger", "weapon", "flash", "ammo", "shot", "actions")};
    for (int tic = 0; tic < std::ssize(run.tics); ++tic) {
        const TicState& now = run.tics[tic];
        if (now.entered.empty() && tic > 0 && now.trigger == run.tics[tic - 1].trigger &&
            now.flash == run.tics[tic - 1].flash && now.weapon == run.tics[tic - 1].weapon)
            continue;
        lines.push_back(row(tic, now.trigger ? "down" : "up", layer_text(table, now.weapon),
                            layer_text(table, now.flash), now.ammo ? std::to_string(*now.ammo) : "",
                            std::ranges::binary_search(run.shots, tic) ? "*" : "",
                            listed(actions_during(table, now), 8)));
    }
    return lines;
}

Value::List timeline_values(const StateTable& table, const WeaponRun& run) {
    Value::List tics;
    for (const TicState& now : run.tics) {
        const std::vector<std::string> actions = actions_during(table, now);
        tics.emplace_back(Value::Object{{"tic", tics.size()},
                                        {"trigger", now.trigger},
                                        {"weapon", layer_value(table, now.weapon)},
                                        {"flash", layer_value(table, now.flash)},
                                        {"ammo", now.ammo ? Value(*now.ammo) : Value()},
                                        {"actions", Value::List(actions.begin(), actions.end())}});
    }
    return tics;
}

Bytes weapon_animation(const StateTable& table, const WeaponRun& run,
                       const doomsday::SpriteLumps& sprites) {
    if (sprites.palette() == nullptr)
        fail("-o needs the game's palette and sprites; pass its WAD with --base");
    const Blob playpal = sprites.palette()->blob();
    ByteReader colours(playpal);
    const Palette palette = read_rgb_palette(colours);
    const IndexedImage blank(screen_width, screen_height, ColourMatcher(palette).nearest(backdrop));

    std::map<const doom::Lump*, doom::Picture> pictures;
    AnimatedPng animation(palette, script::states::tics_per_second);
    for (const TicState& tic_state : run.tics) {
        IndexedImage screen = blank;
        for (const int state : {tic_state.weapon, tic_state.flash}) {
            const doom::Lump* lump = state == null_state
                                         ? nullptr
                                         : sprites.find(table[state].sprite, table[state].frame);
            if (lump == nullptr)
                continue;
            const auto [known, is_new] = pictures.try_emplace(lump);
            if (is_new)
                known->second = doom::read_picture(lump->blob());
            draw_layer(screen, known->second, tic_state);
        }
        animation.add(std::move(screen));
    }
    return animation.finish();
}

} // namespace mw::conc
