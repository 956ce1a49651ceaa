#include "game/buildeng/colour_tables.hpp"

#include "buildeng/art.hpp"

#include <algorithm>
#include <numeric>

namespace mw::build {
namespace {

// The engine multiplies six bits by four, and so leaves out the two that we add.
Palette as_engine_has_it(const Palette& palette) {
    const Bytes six_bits = write_vga_palette(palette);
    ByteReader in(six_bits);
    if (read_vga_palette(in) != palette)
        return palette;
    Palette narrowed;
    std::ranges::transform(palette, narrowed.begin(), [](Rgb colour) {
        return Rgb{std::uint8_t(colour.r & ~3), std::uint8_t(colour.g & ~3),
                   std::uint8_t(colour.b & ~3)};
    });
    return narrowed;
}

// The last row is the fog's own colour.
std::vector<Remap> fog_shades(ColourMatcher matcher, int rows, Rgb fog) {
    std::vector<Remap> shades(rows);
    for (int row = 0; row < rows; ++row) {
        const int share = (row << 16) / std::max(rows - 1, 1);
        const auto toward = [&](int from, int to) {
            return static_cast<std::uint8_t>(from + ((to - from) * share >> 16));
        };
        std::ranges::transform(matcher.palette(), shades[row].begin(), [&](Rgb colour) {
            return matcher.nearest(
                {toward(colour.r, fog.r), toward(colour.g, fog.g), toward(colour.b, fog.b)});
        });
    }
    return shades;
}

} // namespace

Remap shifted_by(int shift) {
    Remap remap;
    std::iota(remap.begin(), remap.end(), static_cast<std::uint8_t>(shift));
    return remap;
}

std::vector<Remap> read_rows(ByteReader& in, std::size_t count) {
    std::vector<Remap> rows(count);
    for (Remap& row : rows)
        std::ranges::copy(in.take(row.size()), row.begin());
    return rows;
}

std::vector<Remap> ColourTables::shades_of(int pal) const {
    const auto found = pals.find(pal);
    if (found == pals.end())
        return base.shades;
    const Pal& defined = found->second;
    if (!defined.shades.empty())
        return defined.shades;
    std::vector<Remap> shades =
        defined.fog ? fog_shades(matcher(), static_cast<int>(base.shades.size()), *defined.fog)
                    : base.shades;
    for (Remap& row : shades)
        std::ranges::transform(defined.remap, row.begin(),
                               [plain = row](std::uint8_t index) { return plain[index]; });
    return shades;
}

ColourMatcher ColourTables::matcher() const {
    return ColourMatcher(as_engine_has_it(base.palette), IndexSet(every_index).reset(hole_index),
                         {30, 59, 11});
}

// A magic word and a count, then for each table its number and its rows.
void ColourTables::add_stored_blends() {
    constexpr std::size_t table_size = 256 * sizeof(Remap);
    ByteReader in(base.trailer);
    if (!in.accept("MoreBlendTab") || in.at_end())
        return;
    for (int count = in.u8(); count > 0 && in.remaining() > table_size; --count) {
        const int number = in.u8();
        blends[number] = read_rows(in, 256);
    }
}

void ColourTables::add_fog_pals() {
    constexpr Rgb fogs[] = {{60, 60, 60}, {60, 0, 0}, {0, 60, 0}, {0, 0, 60}};
    int number = 1;
    for (const auto& [taken, pal] : pals)
        if (taken < number + std::ssize(fogs))
            number = std::max(number, taken + 1);
    for (const Rgb fog : fogs)
        pals[number++] = {.fog = fog, .tints_sprites = false};
}

void ColourTables::blend_holes_as_black() {
    const std::uint8_t black = matcher().nearest({});
    const auto fix = [&](std::vector<Remap>& table) {
        if (table.size() <= hole_index)
            return;
        table[hole_index] = table[black];
        for (Remap& row : table)
            row[hole_index] = row[black];
    };
    fix(base.blend);
    for (auto& [number, table] : blends)
        fix(table);
}

} // namespace mw::build
