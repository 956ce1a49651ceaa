#include "target/wolf/engine.hpp"

#include "base/error.hpp"
#include "base/name.hpp"
#include "base/text.hpp"
#include "target/named_row.hpp"
#include "target/wolf/games.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr int largest_word = UINT16_MAX;

struct LimitSetting {
    std::string_view name;
    int WolfLimits::*value;
    int lowest;
    int highest;
};

constexpr LimitSetting limit_settings[] = {
    {"size", &WolfLimits::size, 1, 181}, // A plane's size in bytes must fit in a word.
    {"maps", &WolfLimits::maps, 1, largest_word},
    {"walls", &WolfLimits::walls, 1, 89}, // The doors' codes come next.
    {"areas", &WolfLimits::areas, 1, largest_word},
    {"doors", &WolfLimits::doors, 0, largest_word},
    {"statics", &WolfLimits::statics, 0, largest_word},
    {"actors", &WolfLimits::actors, 0, largest_word},
    {"visible-sprites", &WolfLimits::visible_sprites, 0, largest_word},
    {"door-pages", &WolfLimits::door_pages, 8, 256},
    {"last-static", &WolfLimits::last_static, 70, 89}, // The patrol turns come next.
    {"flag-cells", &WolfLimits::flag_cells, 0, 181},
};

struct CodeSetting {
    std::string_view name;
    DeclaredCodes::Kind kind;
};

constexpr CodeSetting code_settings[] = {
    {"wall", DeclaredCodes::Kind::wall},
    {"exit-switch", DeclaredCodes::Kind::exit_switch},
    {"door", DeclaredCodes::Kind::door},
    {"gold-door", DeclaredCodes::Kind::gold_door},
    {"silver-door", DeclaredCodes::Kind::silver_door},
    {"floor", DeclaredCodes::Kind::floor},
    {"item", DeclaredCodes::Kind::item},
    {"obstacle", DeclaredCodes::Kind::obstacle},
    {"gold-key", DeclaredCodes::Kind::gold_key},
    {"silver-key", DeclaredCodes::Kind::silver_key},
    {"enemy", DeclaredCodes::Kind::enemy},
    {"pushwall", DeclaredCodes::Kind::pushwall},
    {"teleporter", DeclaredCodes::Kind::teleporter},
    {"exit", DeclaredCodes::Kind::exit},
    {"marker", DeclaredCodes::Kind::marker},
};

const DeclaredCodes* last_to_cover(std::span<const DeclaredCodes> declared, int code) {
    const auto found = std::find_if(declared.rbegin(), declared.rend(), [&](const auto& codes) {
        return code >= codes.first && code <= codes.last;
    });
    return found == declared.rend() ? nullptr : &*found;
}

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
    return found == animations.end() || declared_object(object_code) != nullptr ? nullptr
                                                                                : &found->second;
}

const DeclaredCodes* WolfEngine::declared_wall(int code) const {
    return last_to_cover(wall_codes, code);
}

const DeclaredCodes* WolfEngine::declared_object(int code) const {
    return last_to_cover(object_codes, code);
}

void WolfEngine::set_limits(std::string_view settings) {
    for (const std::string_view setting : split_words(settings, ",")) {
        const auto [name, value] = split_at(setting, "=");
        const LimitSetting& limit = named_row(limit_settings, name, "Wolfenstein limit", "limits");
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

void WolfEngine::declare_codes(std::string_view settings) {
    for (const std::string_view setting : split_words(settings, ",")) {
        const auto [name, value] = split_at(setting, "=");
        const auto [range, picture] = split_at(value, ":");
        const auto [first, last] = split_at(range, "-");
        DeclaredCodes codes{named_row(code_settings, name, "kind of code", "kinds").kind};
        codes.first = setting_between(first, 0, largest_word, "a code");
        codes.last = last.empty()
                         ? codes.first
                         : setting_between(last, codes.first, largest_word, "its last code");
        if (!picture.empty())
            codes.first_picture = setting_between(picture, 0, largest_word, "a picture's number");
        (codes.kind < DeclaredCodes::Kind::item ? wall_codes : object_codes).push_back(codes);
    }
}

WolfEngine stock_wolf_engine(const Target& target) {
    return {wolf_game(target).limits, &target};
}

std::uint8_t wolf_ceiling_colour(const Target& target, int slot) {
    constexpr std::uint8_t dark_grey = 29;
    const auto colours = wolf_game(target).ceiling_colours;
    return slot < std::ssize(colours) ? colours[slot] : dark_grey;
}

} // namespace mw
