#include "game/buildeng/defined_visuals.hpp"

#include <algorithm>

namespace mw::build {
namespace {

using script::def::SkyEdit;
using script::def::TableEdit;

constexpr int last_table = 255;

class TableEditor {
public:
    explicit TableEditor(ColourTables& tables)
        : tables_(tables), palettes_{{0, tables.base.palette}} {}

    void apply(const TableEdit& edit) {
        if (edit.kind == TableEdit::Kind::raw && (!edit.file || edit.offset < 0))
            return;
        const Blob file = edit.file ? edit.file->read() : Blob({}, Bytes());
        for (int number = std::max(edit.first, 0); number <= std::min(edit.last, last_table);
             ++number) {
            const ByteReader in = ByteReader(file).at(edit.offset);
            if (edit.table == TableEdit::Table::palette)
                edit_palette(number, edit, in);
            else if (edit.table == TableEdit::Table::blend)
                edit_blend(number, edit, in);
            else
                edit_pal(number, edit, in);
        }
    }

private:
    // Only palette 0 is shown, but it may be copied from another.
    void edit_palette(int number, const TableEdit& edit, ByteReader in) {
        if (edit.kind == TableEdit::Kind::raw) {
            Bytes parts(palette_bytes);
            std::ranges::transform(in.take(palette_bytes), parts.begin(), [&](std::uint8_t part) {
                return static_cast<std::uint8_t>(part << std::clamp(edit.shift, 0, 7));
            });
            ByteReader shifted(parts);
            palettes_[number] = read_rgb_palette(shifted);
        } else if (edit.kind == TableEdit::Kind::copy && palettes_.contains(edit.source)) {
            palettes_[number] = palettes_.at(edit.source);
        }
        tables_.base.palette = palettes_.at(0);
    }

    void edit_blend(int number, const TableEdit& edit, ByteReader in) {
        const auto table = [&](int which) -> std::vector<Remap>& {
            return which == 0 ? tables_.base.blend : tables_.blends[which];
        };
        if (edit.kind == TableEdit::Kind::raw)
            table(number) = read_rows(in, 256);
        else if (edit.kind == TableEdit::Kind::copy && !table(edit.source).empty())
            table(number) = table(edit.source);
        else if (edit.kind == TableEdit::Kind::undefine)
            tables_.blends.erase(number);
    }

    void edit_pal(int number, const TableEdit& edit, ByteReader in) {
        const std::optional<Rgb> fog =
            edit.fog == std::array{0, 0, 0}
                ? std::nullopt
                : std::optional(Rgb{std::uint8_t(edit.fog[0]), std::uint8_t(edit.fog[1]),
                                    std::uint8_t(edit.fog[2])});
        switch (edit.kind) {
        case TableEdit::Kind::raw:
            return set(number, read_pal(edit, in), tints(number));
        case TableEdit::Kind::copy:
            if (edit.source == 0 || tables_.pals.contains(edit.source))
                set(number, edit.source == 0 ? Pal() : tables_.pals.at(edit.source), tints(number));
            return;
        case TableEdit::Kind::undefine:
            tables_.pals.erase(number);
            return;
        case TableEdit::Kind::fog:
            return set(number, {.fog = fog}, false);
        case TableEdit::Kind::remap:
            return set(number, {tables_.shades_of(edit.source).front(), fog},
                       edit.tints_sprites.value_or(tints(edit.source)));
        case TableEdit::Kind::flag:
            tints_[number] = *edit.tints_sprites;
            if (tables_.pals.contains(number))
                tables_.pals[number].tints_sprites = *edit.tints_sprites;
        }
    }

    Pal read_pal(const TableEdit& edit, ByteReader in) const {
        const std::size_t rows = tables_.base.shades.size();
        if (edit.has_shades && in.remaining() >= rows * sizeof(Remap))
            return {.shades = read_rows(in, rows)};
        return {read_rows(in, 1).front()};
    }

    bool tints(int pal) const { return !tints_.contains(pal) || tints_.at(pal); }

    void set(int number, Pal pal, bool tints_sprites) {
        tints_[number] = pal.tints_sprites = tints_sprites;
        tables_.pals[number] = std::move(pal);
        if (number != 0)
            return;
        // The pals that were made from the old pal 0 stay as they are.
        for (auto& [made, kept] : tables_.pals)
            kept.shades = tables_.shades_of(made);
        tables_.base.shades = std::move(tables_.pals.extract(0).mapped().shades);
    }

    ColourTables& tables_;
    std::map<int, Palette> palettes_;
    std::map<int, bool> tints_; // The flag outlasts a pal's rows, and may come before them.
};

void edit_sky(SkyPanels& sky, const SkyEdit& edit) {
    constexpr int most_panel_bits = 4;
    constexpr int most_panels = 1 << most_panel_bits;
    constexpr double unit = 65536;
    if (edit.lognumtiles && *edit.lognumtiles >= 0 && *edit.lognumtiles <= most_panel_bits)
        sky.count = 1 << *edit.lognumtiles;
    if (edit.horizfrac)
        sky.follows_horiz = *edit.horizfrac / unit;
    sky.yoffset = edit.yoffset.value_or(sky.yoffset);
    if (edit.yscale > 0)
        sky.yscale = *edit.yscale / unit;
    for (const auto& [panel, offset] : edit.panels)
        if (panel >= 0 && panel < most_panels && offset >= 0 && offset <= most_panels)
            sky.tile_offsets[panel] = static_cast<std::int16_t>(offset);
}

} // namespace

void lay_defined_tables(ColourTables& tables, std::span<const TableEdit> edits,
                        Findings& findings) {
    TableEditor editor(tables);
    for (const TableEdit& edit : edits) {
        try {
            editor.apply(edit);
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
}

void lay_defined_skies(SkyPanels& usual, std::vector<SpecialSky>& special,
                       std::span<const SkyEdit> edits) {
    std::map<int, SkyPanels> by_tile{{-1, usual}};
    for (const SpecialSky& sky : special)
        by_tile[sky.tile] = sky.panels;
    for (const SkyEdit& edit : edits)
        edit_sky(by_tile.try_emplace(edit.tile, SkyPanels{1, 0, {}}).first->second, edit);
    usual = by_tile.extract(-1).mapped();
    special.clear();
    for (const auto& [tile, panels] : by_tile)
        special.push_back({tile, panels});
}

} // namespace mw::build
