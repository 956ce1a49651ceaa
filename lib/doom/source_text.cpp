#include "doom/source_text.hpp"

#include "doom/text_rows.hpp"

#include <utility>

namespace mw::doom {
namespace {

void expect_at_most(const TextRow& row, std::size_t words, std::string_view form) {
    if (row.words.size() > words)
        row.fail(fmt::format("expected `{}` but found more words", form));
}

Placement read_placement(TextRow row) {
    row.words[0].remove_prefix(1);
    if (row.words[0].empty())
        row.words.erase(row.words.begin());
    expect_at_most(row, 3, "* PATCH x y");
    if (row.words.size() == 1)
        return {row.name(0)};
    return {row.name(0), row.number(1, INT16_MIN, INT16_MAX), row.number(2, INT16_MIN, INT16_MAX)};
}

TextureDef read_heading(const TextRow& row) {
    expect_at_most(row, 3, "NAME width height");
    TextureDef def{row.name(0), row.number(1, INT16_MIN, INT16_MAX),
                   row.number(2, INT16_MIN, INT16_MAX)};
    def.style.flags = row.noted_number("flags", UINT16_MAX);
    def.style.x_scale = row.noted_number("xscale", UINT8_MAX);
    def.style.y_scale = row.noted_number("yscale", UINT8_MAX);
    return def;
}

void read_table_row(const TextRow& row, std::string_view section, TableText& text) {
    expect_at_most(row, 3, "number NAME NAME");
    if (section == "switches")
        text.switches.push_back({row.name(1), row.name(2), row.number(0, INT16_MIN, INT16_MAX)});
    else if (section == "flats" || section == "textures")
        text.animations.push_back({section == "flats" ? Surface::flat : Surface::wall, row.name(2),
                                   row.name(1), row.number(0, INT32_MIN, INT32_MAX),
                                   row.has_note("decals")});
    else
        row.fail("this row is under none of [SWITCHES], [FLATS] and [TEXTURES]");
    if (section == "switches" && text.switches.back().tier == 0)
        row.fail("a switch's tier is 1, 2 or 3; 0 would end the table");
}

} // namespace

TextureText read_texture_text(const Blob& file) {
    TextureText text;
    std::vector<TextureDef>& textures = text.list.textures;
    for (const TextRow& row : read_rows(file)) {
        text.complete |= row.has_note("complete");
        if (row.has_note("strife"))
            text.list.layout = ListLayout::strife;
        if (row.words.empty())
            continue;
        if (!row.words[0].starts_with('*'))
            textures.push_back(read_heading(row));
        else if (textures.empty())
            row.fail("this patch comes before any `NAME width height` line");
        else
            textures.back().patches.push_back(read_placement(row));
    }
    return text;
}

std::string write_texture_text(const TextureText& text) {
    std::string out = "; NAME width height\n; * PATCH x y\n";
    if (text.complete)
        out += ";! complete\n";
    if (text.list.layout == ListLayout::strife)
        out += ";! strife\n";
    for (const TextureDef& def : text.list.textures) {
        out += fmt::format("\n{} {} {}", escaped(def.name), def.width, def.height);
        if (def.style != TextureStyle{})
            out += fmt::format(" ;! flags={} xscale={} yscale={}", def.style.flags,
                               def.style.x_scale, def.style.y_scale);
        out += '\n';
        for (const Placement& at : def.patches) {
            if (!at.patch)
                fail("texture {} uses patch {}, which is not in PNAMES", def.name, at.index);
            out += fmt::format("* {} {} {}\n", escaped(*at.patch), at.x, at.y);
        }
    }
    return out;
}

TableText read_table_text(const Blob& file) {
    TableText text;
    std::string section;
    for (const TextRow& row : read_rows(file)) {
        text.complete_animations |= row.has_note("complete-animations");
        text.complete_switches |= row.has_note("complete-switches");
        if (auto heading = row.heading())
            section = std::move(*heading);
        else if (!row.words.empty())
            read_table_row(row, section, text);
    }
    return text;
}

std::string write_table_text(const TableText& text) {
    std::string out;
    if (text.complete_animations)
        out += "#! complete-animations\n";
    if (text.complete_switches)
        out += "#! complete-switches\n";
    out += "[SWITCHES]\n# tier off on\n";
    for (const Switch& pair : text.switches)
        out += fmt::format("{} {:<8} {}\n", pair.tier, escaped(pair.off), escaped(pair.on));

    // A heading comes again wherever the surface changes, so that the order is kept.
    std::optional<Surface> surface;
    const auto open = [&](Surface next) {
        if (std::exchange(surface, next) != next)
            out += fmt::format("\n[{}]\n# tics last first\n",
                               next == Surface::flat ? "FLATS" : "TEXTURES");
    };
    for (const Animation& animation : text.animations) {
        open(animation.surface);
        out += fmt::format("{} {:<8} {}{}\n", animation.tics, escaped(animation.last),
                           escaped(animation.first), animation.allows_decals ? " #! decals" : "");
    }
    if (text.animations.empty()) {
        open(Surface::flat);
        open(Surface::wall);
    }
    return out;
}

} // namespace mw::doom
