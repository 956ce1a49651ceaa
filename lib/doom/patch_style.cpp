#include "doom/patch_style.hpp"

#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mw::doom {
namespace {

constexpr double full = 255;

// In the order of RenderStyle.
constexpr std::string_view style_names[] = {"copy",     "copynewalpha",    "copyalpha",
                                            "overlay",  "translucent",     "add",
                                            "subtract", "reversesubtract", "modulate"};

constexpr std::pair<std::string_view, Channels> colour_names[] = {
    {"black", {0, 0, 0}},      {"white", {255, 255, 255}}, {"red", {255, 0, 0}},
    {"green", {0, 255, 0}},    {"blue", {0, 0, 255}},      {"yellow", {255, 255, 0}},
    {"cyan", {0, 255, 255}},   {"magenta", {255, 0, 255}}, {"gray", {190, 190, 190}},
    {"grey", {190, 190, 190}}, {"orange", {255, 165, 0}},  {"purple", {160, 32, 240}},
    {"brown", {165, 42, 42}},  {"pink", {255, 192, 203}},  {"gold", {255, 215, 0}},
    {"darkred", {139, 0, 0}},  {"darkgreen", {0, 100, 0}}, {"darkblue", {0, 0, 139}}};

constexpr std::pair<std::string_view, Tint> named_tints[] = {
    {"inverse", {Tint::Kind::by_grey, {255, 255, 255}, {0, 0, 0}}},
    {"gold", {Tint::Kind::by_grey, {}, {382, 191, 0}}},
    {"red", {Tint::Kind::by_grey, {}, {382, 0, 0}}},
    {"green", {Tint::Kind::by_grey, {}, {319, 382, 255}}},
    {"blue", {Tint::Kind::by_grey, {}, {0, 0, 382}}},
    {"ice", {Tint::Kind::by_grey, {10, 8, 18}, {148, 148, 172}}}};

std::optional<double> finite_number(std::string_view text) {
    constexpr double largest = 1 << 20;
    const auto number = parse_number<double>(text);
    return number && std::isfinite(*number) ? std::optional(std::clamp(*number, -largest, largest))
                                            : std::nullopt;
}

// "#rrggbb", "#rgb", "rr gg bb" or a name.
Channels colour_spelt(std::string_view text) {
    for (const auto& [name, colour] : colour_names)
        if (equal_ignoring_case(text, name))
            return colour;
    std::vector<std::string_view> digits = split_words(text, "# ");
    if (digits.size() == 1) {
        const std::string_view all = digits[0];
        const std::size_t each = all.size() / 3;
        digits = {all.substr(0, each), all.substr(each, each), all.substr(2 * each)};
    }
    Channels colour{};
    for (std::size_t i = 0; i < std::min(digits.size(), colour.size()); ++i) {
        int value = 0;
        const std::string_view two = digits[i].substr(0, 2);
        std::from_chars(two.data(), two.data() + two.size(), value, 16);
        colour[i] = two.size() == 1 ? value * 17 : value;
    }
    return colour;
}

Channels read_channels(Tokens& tokens, double scale) {
    return {read_number(tokens) * scale, read_next_number(tokens) * scale,
            read_next_number(tokens) * scale};
}

std::optional<Tint> read_blend(Tokens& tokens) {
    const bool is_numbers =
        tokens.peek().kind == Token::Kind::word && finite_number(tokens.peek().text);
    const Channels colour =
        is_numbers ? read_channels(tokens, 1) : colour_spelt(tokens.next().text);
    if (!tokens.accept(','))
        return Tint{Tint::Kind::multiply, {}, colour};
    const double amount = std::min(read_number(tokens), 1.0);
    return amount > 0 ? std::optional(Tint{Tint::Kind::mix, {}, colour, amount}) : std::nullopt;
}

Tint read_colormap(Tokens& tokens) {
    Tint tint{Tint::Kind::by_grey, {}, read_channels(tokens, full)};
    if (tokens.accept(','))
        tint.dark = std::exchange(tint.light, read_channels(tokens, full));
    return tint;
}

// After the = comes a:b, [r,g,b]:[r,g,b], %[r,g,b]:[r,g,b], #[r,g,b] or @n[r,g,b].
std::optional<TranslatedRange> range_spelt(std::string_view text) {
    std::vector<double> n;
    for (const std::string_view word : split_words(text, " \t:=[],%#@"))
        n.push_back(finite_number(word).value_or(0));
    const auto has = [&](char mark) { return text.find(mark) != text.npos; };
    Tint tint;
    if (n.size() == 4)
        tint = {Tint::Kind::indexes, {n[2]}, {n[3]}};
    else if (n.size() == 5)
        tint = {Tint::Kind::by_grey, {}, {n[2], n[3], n[4]}};
    else if (n.size() == 6)
        tint = {Tint::Kind::mix, {}, {n[3], n[4], n[5]}, n[2] / 100};
    else if (n.size() == 8 && has('%'))
        tint = {Tint::Kind::by_grey,
                {n[2] * full, n[3] * full, n[4] * full},
                {n[5] * full, n[6] * full, n[7] * full}};
    else if (n.size() == 8)
        tint = {Tint::Kind::gradient, {n[2], n[3], n[4]}, {n[5], n[6], n[7]}};
    else
        return std::nullopt;
    const auto index = [](double value) { return static_cast<int>(std::clamp(value, 0.0, full)); };
    return TranslatedRange{index(n[0]), index(n[1]), tint};
}

void read_translation(Tokens& tokens, PatchStyle& style) {
    constexpr double most_desaturation = 31;
    for (const auto& [name, tint] : named_tints)
        if (equal_ignoring_case(tokens.peek().text, name)) {
            tokens.next();
            style.tint = tint;
            return;
        }
    if (equal_ignoring_case(tokens.peek().text, "desaturate")) {
        tokens.next();
        const double steps = std::clamp(read_next_number(tokens), 1.0, most_desaturation);
        style.tint = {Tint::Kind::desaturate, {}, {}, steps / most_desaturation};
        return;
    }
    do {
        if (const auto range = range_spelt(tokens.next().text))
            style.translation.push_back(*range);
    } while (tokens.accept(','));
}

int read_quarter_turns(Tokens& tokens) {
    const int degrees = static_cast<int>(read_number(tokens));
    if (degrees % 90 != 0)
        fail("a patch can be rotated only by a multiple of 90 degrees, not {}", degrees);
    return (degrees / 90 % 4 + 4) % 4;
}

RenderStyle read_render_style(Tokens& tokens) {
    const std::string name = to_lower(tokens.next().text);
    const auto* found = std::ranges::find(style_names, name);
    if (found == std::end(style_names))
        fail("{} is no style", name);
    return static_cast<RenderStyle>(found - style_names);
}

// Each of the three undoes the others.
void read_recolouring(const Token& word, Tokens& tokens, PatchStyle& style) {
    style.tint.reset();
    style.translation.clear();
    if (word.is("blend"))
        style.tint = read_blend(tokens);
    else if (word.is("colormap"))
        style.tint = read_colormap(tokens);
    else
        read_translation(tokens, style);
}

} // namespace

PatchStyle read_patch_style(Tokens& tokens) {
    PatchStyle style;
    while (tokens.peek() && !tokens.peek().is('}')) {
        const Token word = tokens.next();
        style.flips_x |= word.is("flipx");
        style.flips_y |= word.is("flipy");
        style.uses_offsets |= word.is("useoffsets");
        if (word.is("rotate"))
            style.quarter_turns = read_quarter_turns(tokens);
        else if (word.is("alpha"))
            style.alpha = std::clamp(read_number(tokens), 0.0, 1.0);
        else if (word.is("style"))
            style.style = read_render_style(tokens);
        else if (word.is("blend") || word.is("colormap") || word.is("translation"))
            read_recolouring(word, tokens, style);
    }
    return style;
}

double read_number(Tokens& tokens) {
    const auto number = finite_number(tokens.peek().text);
    if (!number)
        fail("expected a number but found {}", tokens.peek().shown());
    tokens.next();
    return *number;
}

double read_next_number(Tokens& tokens) {
    if (!tokens.accept(','))
        fail("expected a comma but found {}", tokens.peek().shown());
    return read_number(tokens);
}

} // namespace mw::doom
