#include "script/def/visuals.hpp"

#include "script/def/parser.hpp"

#include <algorithm>

namespace mw::script::def {
namespace {

using Table = TableEdit::Table;
using TableChange = TableEdit::Kind;

const Statement* last_key(const Statement& statement, std::string_view name) {
    const auto found = std::find_if(statement.block.rbegin(), statement.block.rend(),
                                    [&](const Statement& key) { return key.is(name); });
    return found == statement.block.rend() ? nullptr : &*found;
}

std::optional<int> number_of(const Statement& statement, std::string_view name) {
    const Statement* key = last_key(statement, name);
    return key == nullptr ? std::nullopt : std::optional(key->integer());
}

std::optional<FoundFile> file_of(const Statement& statement, std::string_view name) {
    const Statement* key = last_key(statement, name);
    return key == nullptr ? std::nullopt : key->arguments[0].file;
}

int from_six_bits(int part) {
    return 4 * std::clamp(part, 0, 63);
}

std::array<int, 3> fog_of(const Statement& statement) {
    const auto part = [&](std::string_view name) {
        return std::clamp(number_of(statement, name).value_or(0), 0, 255);
    };
    return {part("red"), part("green"), part("blue")};
}

// A key in the block of basepalette, palookup or blendtable.
std::optional<TableEdit> step_of(Table table, int number, const Statement& key) {
    TableEdit edit{table, TableChange::raw, number, number};
    if (key.is("raw")) {
        edit.file = file_of(key, "file");
        edit.offset = number_of(key, "offset").value_or(0);
        edit.shift = number_of(key, "shiftleft").value_or(0);
        edit.has_shades = last_key(key, "noshades") == nullptr;
    } else if (key.is("copy")) {
        edit.kind = TableChange::copy;
        edit.source = key.integer();
    } else if (key.is("undef")) {
        edit.kind = TableChange::undefine;
    } else if (key.is("fogpal") || key.is("makepalookup")) { // Here its remappal has no effect.
        edit.kind = TableChange::fog;
        edit.fog = fog_of(key);
    } else if (key.is("floorpal") || key.is("nofloorpal")) {
        edit.kind = TableChange::flag;
        edit.tints_sprites = key.is("floorpal");
    } else {
        return std::nullopt;
    }
    return edit;
}

std::optional<TableEdit> made_pal(const Statement& statement) {
    constexpr int first_reserved_pal = 252;
    const int pal = number_of(statement, "pal").value_or(0);
    TableEdit edit{Table::pal, TableChange::remap, pal, pal};
    edit.source = last_key(statement, "remapself") != nullptr
                      ? pal
                      : number_of(statement, "remappal").value_or(0);
    std::ranges::transform(fog_of(statement), edit.fog.begin(), from_six_bits);
    if (edit.source == 0)
        edit.tints_sprites = false;
    else if (const auto flag = number_of(statement, "nofloorpal"))
        edit.tints_sprites = *flag == 0;
    const bool is_valid =
        pal > 0 && edit.source >= 0 && std::max(pal, edit.source) < first_reserved_pal;
    return is_valid ? std::optional(edit) : std::nullopt;
}

std::optional<TableEdit> table_edit(const Statement& statement) {
    const auto range = [&](Table table, TableChange kind) {
        return TableEdit{table, kind, statement.integer(0), statement.integer(1)};
    };
    if (statement.is("makepalookup"))
        return made_pal(statement);
    if (statement.is("undefpalookuprange"))
        return range(Table::pal, TableChange::undefine);
    if (statement.is("undefblendtablerange"))
        return range(Table::blend, TableChange::undefine);
    if (statement.is("nofloorpalrange")) {
        TableEdit edit = range(Table::pal, TableChange::flag);
        edit.tints_sprites = false;
        return edit;
    }
    if (!statement.is("fogpal"))
        return std::nullopt;
    return TableEdit{.table = Table::pal,
                     .kind = TableChange::fog,
                     .first = statement.integer(),
                     .last = statement.integer(),
                     .fog = {from_six_bits(statement.integer(1)),
                             from_six_bits(statement.integer(2)),
                             from_six_bits(statement.integer(3))}};
}

SkyEdit sky_edit(const Statement& statement) {
    SkyEdit sky{statement.integer(), number_of(statement, "lognumtiles"),
                number_of(statement, "horizfrac"), number_of(statement, "yoffset"),
                number_of(statement, "yscale")};
    for (const Statement& key : statement.block)
        if (key.is("tile"))
            sky.panels[key.integer(0)] = key.integer(1);
    return sky;
}

MapInfo map_info_of(const Statement& statement) {
    MapInfo info{.hack = file_of(statement, "mhkfile")};
    for (const Statement& key : statement.block) {
        if (key.is("mapmd4"))
            info.md4s.push_back(key.arguments[0].text);
        else if (key.is("mapart"))
            info.art = key.arguments[0].text;
    }
    return info;
}

void add_hires(std::map<int, std::optional<FoundFile>>& hires, const Statement& statement) {
    if (statement.is("definetexture") && statement.integer(1) == 0)
        hires[statement.integer()] = statement.arguments.back().file;
    for (const Statement& layer : statement.block)
        for (const Statement& key : layer.block)
            if (layer.is("pal") && layer.integer() == 0 && key.is("file"))
                hires[statement.integer()] = key.arguments[0].file;
}

} // namespace

void Visuals::add(const Statement& statement) {
    const auto add_steps = [&](Table table) {
        for (const Statement& key : statement.block)
            if (auto step = step_of(table, statement.integer(), key))
                tables.push_back(std::move(*step));
    };
    if (statement.is("basepalette"))
        add_steps(Table::palette);
    else if (statement.is("palookup"))
        add_steps(Table::pal);
    else if (statement.is("blendtable"))
        add_steps(Table::blend);
    else if (statement.is("multipsky"))
        skies.push_back(sky_edit(statement));
    else if (statement.is("mapinfo"))
        maps.push_back(map_info_of(statement));
    else if (statement.is("globalgameflags"))
        game_flags = statement.integer();
    else if (statement.is("texture") || statement.is("definetexture"))
        add_hires(hires, statement);
    else if (statement.is("undeftexture") || statement.is("undeftexturerange"))
        for (int tile = statement.integer(); tile <= statement.arguments.back().integer(); ++tile)
            hires[tile].reset();
    else if (auto edit = table_edit(statement))
        tables.push_back(std::move(*edit));
}

void Visuals::add(Visuals later) {
    std::ranges::move(later.tables, std::back_inserter(tables));
    std::ranges::move(later.skies, std::back_inserter(skies));
    std::ranges::move(later.maps, std::back_inserter(maps));
    later.hires.merge(hires);
    hires = std::move(later.hires);
    if (later.game_flags)
        game_flags = later.game_flags;
}

} // namespace mw::script::def
