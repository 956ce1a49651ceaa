#pragma once

#include "doom/tokens.hpp"
#include "image/palette.hpp"

#include <optional>

// The block after a patch in TEXTURES, which says how that patch is drawn.
namespace mw::doom {

enum class RenderStyle {
    copy,
    copy_new_alpha,
    copy_alpha,
    overlay,
    translucent,
    add,
    subtract,
    reverse_subtract,
    modulate,
};

// Red, green and blue from 0 to 255, and beyond where a tint brightens.
using Channels = std::array<double, 3>;

// A change of colour.
struct Tint {
    enum class Kind {
        multiply,   // By `light`.
        mix,        // With `amount` of `light`.
        by_grey,    // Brightness picks a colour from `dark` to `light`.
        desaturate, // By `amount`.
        gradient,   // The place in a range of the palette picks one from `dark` to `light`.
        indexes,    // That place picks an index from dark[0] to light[0].
    };

    Kind kind = Kind::multiply;
    Channels dark{};
    Channels light{};
    double amount = 0;

    bool operator==(const Tint&) const = default;
};

// One range of a Translation: "16:31=112:127".
struct TranslatedRange {
    int first = 0;
    int last = 0;
    Tint tint;

    bool operator==(const TranslatedRange&) const = default;
};

struct PatchStyle {
    bool flips_x = false;
    bool flips_y = false;
    int quarter_turns = 0; // Clockwise, after the flips.
    bool uses_offsets = false;
    double alpha = 1;
    RenderStyle style = RenderStyle::copy;
    // At most one of these two is set.
    std::optional<Tint> tint;
    std::vector<TranslatedRange> translation;

    bool operator==(const PatchStyle&) const = default;
};

// Reads up to the closing brace, which it leaves. Words that it does not know are skipped, as ZDoom
// skips them. Throws on what ZDoom refuses.
PatchStyle read_patch_style(Tokens& tokens);

// The next token as a number, and the same after a comma. They throw if it is not there.
double read_number(Tokens& tokens);
double read_next_number(Tokens& tokens);

} // namespace mw::doom
