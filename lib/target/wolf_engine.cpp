#include "target/wolf_engine.hpp"

#include "base/error.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "target/named_row.hpp"

namespace mw {
namespace {

constexpr int largest_word = UINT16_MAX;

struct WolfLimit {
    std::string_view name;
    int WolfEngine::*value;
    int lowest;
    int highest;
};

constexpr WolfLimit wolf_limits[] = {
    {"size", &WolfEngine::size, 1, 181}, // A plane's size in bytes must fit in a word.
    {"maps", &WolfEngine::maps, 1, largest_word},
    {"walls", &WolfEngine::walls, 1, 89}, // The doors' codes come next.
    {"areas", &WolfEngine::areas, 1, largest_word},
    {"doors", &WolfEngine::doors, 0, largest_word},
    {"statics", &WolfEngine::statics, 0, largest_word},
    {"actors", &WolfEngine::actors, 0, largest_word},
    {"visible-sprites", &WolfEngine::visible_sprites, 0, largest_word},
    {"door-pages", &WolfEngine::door_pages, 8, 256},
    {"last-static", &WolfEngine::last_static, 70, 89}, // The patrol turns come next.
};

std::pair<std::string_view, std::string_view> split_at(std::string_view text,
                                                       std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    return {trim(text.substr(0, split)), split == text.npos ? "" : trim(text.substr(split + 1))};
}

int setting_between(std::string_view text, int lowest, int highest, std::string_view what) {
    const auto number = parse_number<int>(text);
    if (!number || *number < lowest || *number > highest)
        fail("{} is a whole number from {} to {}, not \"{}\"", what, lowest, highest, text);
    return *number;
}

} // namespace

const WallAnimation* WolfEngine::animation_of(int object_code) const {
    const auto found = animations.find(object_code);
    return found == animations.end() ? nullptr : &found->second;
}

void WolfEngine::set_limits(std::string_view settings) {
    for (const std::string_view setting : split_words(settings, ",")) {
        const auto [name, value] = split_at(setting, "=");
        const WolfLimit& limit = named_row(wolf_limits, name, "Wolfenstein limit", "limits");
        this->*limit.value =
            setting_between(value, limit.lowest, limit.highest, fmt::format("the limit {}", name));
    }
}

void WolfEngine::set_animations(std::string_view settings) {
    for (const std::string_view setting : split_words(settings, ",")) {
        if (equal_ignoring_case(trim(setting), "off")) {
            animations.clear();
            continue;
        }
        const auto [marker, value] = split_at(setting, "=");
        const int code = setting_between(marker, 1, largest_word, "the CODE of CODE=PERIOD");
        if (equal_ignoring_case(value, "off")) {
            animations.erase(code);
            continue;
        }
        const auto [period, frames] = split_at(value, "xX");
        WallAnimation animation{
            setting_between(period, 1, largest_word, "the PERIOD of CODE=PERIOD")};
        if (!frames.empty())
            animation.frames = setting_between(frames, 1, walls, "the WALLS of CODE=PERIODxWALLS");
        animations.insert_or_assign(code, animation);
    }
}

WolfEngine stock_wolf_engine(const Target& target) {
    WolfEngine engine{&target};
    if (target.game == Game::spear)
        engine.last_static = 74;
    return engine;
}

std::uint8_t wolf_ceiling_colour(Game game, int slot) {
    // clang-format off
    static constexpr std::uint8_t wolf[] = { // An episode to a row.
         29,  29,  29,  29,  29,  29,  29,  29,  29, 191,
         78,  78,  78,  29, 141,  78,  29,  45,  29, 141,
         29,  29,  29,  29,  29,  45, 221,  29,  29, 152,
         29, 157,  45, 221, 221, 157,  45,  77,  29, 221,
        125,  29,  45,  45, 221, 215,  29,  29,  29,  45,
         29,  29,  29,  29, 221, 221, 125, 221, 221, 221};
    static constexpr std::uint8_t spear[] = {
        111,  79,  29, 222, 223,  46, 127, 158, 174, 127,
         29, 222, 223, 222, 223, 222, 225, 220,  46,  29, 220};
    // clang-format on
    using Colours = std::span<const std::uint8_t>;
    const Colours colours = game == Game::spear ? Colours(spear) : Colours(wolf);
    return slot < std::ssize(colours) ? colours[slot] : wolf[0];
}

} // namespace mw
