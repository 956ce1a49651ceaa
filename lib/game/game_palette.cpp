#include "game/game_palette.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "buildeng/palette_files.hpp"
#include "image/palette.hpp"
#include "image/png.hpp"
#include "wolf/gamepal.hpp"

#include <algorithm>

namespace mw {
namespace {

constexpr std::string_view jasc_magic = "JASC-PAL";

// Editors drop and renumber the colours that a picture does not use, so a short list is no guide
// to a game's indices.
void require_full_palette(const Blob& file, std::size_t colours) {
    if (colours != Palette().size())
        fail(file.origin(), "it holds {}, and a game's palette has 256",
             counted(colours, "colour"));
}

Palette read_png_palette(const Blob& file) {
    const PngImage png = read_png(file);
    if (!png.is_paletted())
        fail(file.origin(), "this PNG has no palette; save it with indexed colour");
    require_full_palette(file, png.palette.size());
    Palette palette;
    std::ranges::transform(png.palette, palette.begin(), &Rgba::rgb);
    return palette;
}

std::optional<Rgb> parse_jasc_colour(std::span<const std::string_view> words) {
    if (words.size() != 3 && words.size() != 4) // Some editors add an alpha.
        return std::nullopt;
    const auto r = parse_number<std::uint8_t>(words[0]);
    const auto g = parse_number<std::uint8_t>(words[1]);
    const auto b = parse_number<std::uint8_t>(words[2]);
    return r && g && b ? std::optional(Rgb{*r, *g, *b}) : std::nullopt;
}

// The magic, a version and a count, then a colour to a line.
Palette read_jasc_palette(const Blob& file) {
    int header_lines = 3;
    std::vector<Rgb> colours;
    const std::vector<std::string_view> lines = split_lines(bounded_text(file));
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::vector<std::string_view> words = split_words(lines[i]);
        if (words.empty() || header_lines-- > 0)
            continue;
        const std::optional<Rgb> colour = parse_jasc_colour(words);
        if (!colour)
            fail(file.origin(), "line {} should be three numbers from 0 to 255", i + 1);
        colours.push_back(*colour);
    }
    require_full_palette(file, colours.size());
    Palette palette;
    std::ranges::copy(colours, palette.begin());
    return palette;
}

} // namespace

Palette read_any_palette(const Blob& file) {
    constexpr std::size_t photoshop_table_size = palette_bytes + 4;
    constexpr std::size_t room_for_magic = 16; // A byte-order mark may come first.
    if (is_png(file.bytes()))
        return read_png_palette(file);
    if (file.text().substr(0, room_for_magic).find(jasc_magic) != std::string_view::npos)
        return read_jasc_palette(file);
    if (const auto linked = wolf::read_gamepal_object(file))
        return *linked;
    if (const auto included = wolf::read_palette_include(file))
        return *included;

    ByteReader in(file);
    if (in.size() == photoshop_table_size || (in.size() > 0 && in.size() % palette_bytes == 0))
        return read_vga_or_rgb_palette(in);
    try {
        return build::read_palette_file(in).palette;
    } catch (const Error& error) {
        fail(file.origin(),
             "not a palette: expected PALETTE.DAT, PLAYPAL, 768 raw bytes, a paletted PNG or JASC "
             "as UTF-8 text (read as PALETTE.DAT: {})",
             error.cause());
    }
}

std::optional<Blob> find_game_palette(const Path& palette_option, const LoadOrder& base) {
    if (!palette_option.empty())
        return read_file(palette_option);
    for (const std::string_view name : {"BLOOD.PAL", "PALETTE.DAT", "PLAYPAL"})
        if (std::optional<Blob> file = base.read(name))
            return file;
    return std::nullopt;
}

Palette game_palette(const Path& palette_option, const LoadOrder& base) {
    const std::optional<Blob> file = find_game_palette(palette_option, base);
    if (!file)
        fail("the game's palette is needed: pass --base with the game's data (such as DUKE3D.GRP), "
             "or --palette with a PALETTE.DAT, PLAYPAL, raw or JASC palette or a paletted PNG");
    return read_any_palette(*file);
}

} // namespace mw
