#include "lint/rules/doom/checks.hpp"

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace mw::doom {
namespace {

constexpr Rule unknown_texture{
    "unknown-texture", Severity::error, "A sidedef names a texture that is not loaded.",
    "Vanilla refuses the map. Ports draw nothing there, so for them it is a warning. Load the pack "
    "that has the texture; if another pack's list hides it, join the two with `wadtex merge`."};

constexpr Rule unknown_flat{
    "unknown-flat", Severity::error, "A sector names a flat that is not loaded.",
    "Vanilla refuses the map. Ports draw a placeholder, so for them it is a warning. Load the pack "
    "that has the flat, and see that it stands between flat markers."};

// The lines or sectors that use each name.
using Users = std::map<LumpName, std::vector<int>>;

void add_user(std::vector<int>& users, int user) {
    if (users.empty() || users.back() != user)
        users.push_back(user);
}

std::string advice_for(const MapCheck& check, Surface surface, LumpName name) {
    // Past this many, the cause is a missing pack and not a typo.
    constexpr std::size_t most_hinted_findings = 40;
    const TextureSet& set = check.textures;
    const Surface other = other_than(surface);
    if (set.number(other, name))
        return fmt::format("there is a {} of that name, but only ZDoom mixes the two",
                           name_of(other));
    SpellingHint hint(name.text());
    if (check.findings.size() < most_hinted_findings)
        for (const Texture& texture : set.table(surface))
            hint.consider(texture.def.name.text());
    return "load the pack that has it" + hint.suffix();
}

void finish_unknown(const MapCheck& check, Finding& finding, Surface surface, LumpName name) {
    const bool quits = check.textures.rules().quits_on.unknown_name_in_map;
    finding.message +=
        fmt::format("names {} {}, which is not loaded, so {} {}; {}", name_of(surface),
                    name.text().empty() ? "\"\"" : name.text(), check.target.title,
                    quits ? "refuses the map" : "cannot draw it", advice_for(check, surface, name));
    finding.objects.insert(finding.objects.begin(), object(name_of(surface), name));
    finding.severity = error_if(quits);
}

void check_wall_names(MapCheck& check) {
    const Map& map = check.map;
    const auto for_each_unknown = [&](int side, auto visit) {
        for (const SideTexture& side_texture : map.sides[side].textures)
            if (side_texture.texture != "-" &&
                !check.textures.knows(Surface::wall, side_texture.texture))
                visit(side_texture.texture);
    };
    Users users;
    std::vector<bool> is_used(map.sides.size());
    for (int index = 0; index < std::ssize(map.lines); ++index) {
        const Linedef& line = map.lines[index];
        const bool is_borrowed = check.rules.draws_boom_effects &&
                                 borrows_texture_fields(map.special_set, line.special.number);
        for (const int side : line.sides) {
            if (!map.has_side(side))
                continue;
            is_used[side] = true;
            if (!is_borrowed)
                for_each_unknown(side, [&](LumpName name) { add_user(users[name], index); });
        }
    }
    // Vanilla looks up the names of every sidedef, even one that no line has.
    if (check.textures.rules().quits_on.unknown_name_in_map)
        for (int side = 0; side < std::ssize(map.sides); ++side)
            if (!is_used[side])
                for_each_unknown(side, [&](LumpName name) { users.try_emplace(name); });

    for (const auto& [name, lines] : users)
        finish_unknown(check,
                       lines.empty()
                           ? check.report(unknown_texture, MapObject(), "has a spare sidedef that ")
                           : check.report(unknown_texture, MapObject::line, lines, ""),
                       Surface::wall, name);
}

// The front of a line of special 242 or 260 may name a table instead of a texture. The ports, which
// forgive an unknown name anywhere else, quit on one there.
void check_borrowed_names(MapCheck& check) {
    constexpr std::size_t translucency_table_bytes = 65536;
    const std::span<const Wad> wads = check.found.mod->wads();
    const auto is_table = [&](Effect effect, Part part, LumpName name) {
        if (effect == Effect::fake_planes)
            return name == "COLORMAP" || name == "WATERMAP" ||
                   find_lump(wads, name, {Section::colormaps}) != nullptr;
        const Lump* table = find_lump(wads, name, {Section::global});
        return part == Part::middle &&
               (name == "TRANMAP" ||
                (table != nullptr && table->size() == translucency_table_bytes));
    };
    Users users;
    for (int index = 0; index < std::ssize(check.map.lines); ++index) {
        const Linedef& line = check.map.lines[index];
        const Effect effect = effect_of_line(check.map.special_set, line.special.number);
        if ((effect != Effect::fake_planes && effect != Effect::translucency) ||
            !check.map.has_side(line.sides[0]))
            continue;
        for (const Part part : all_parts)
            if (const LumpName name = check.map.sides[line.sides[0]][part].texture;
                name != "-" && !check.textures.knows(Surface::wall, name) &&
                !is_table(effect, part, name))
                add_user(users[name], index);
    }
    for (const auto& [name, lines] : users) {
        Finding& finding = check.report(
            unknown_texture, MapObject::line, lines,
            "has special {} and names {}, which is neither a texture nor a table for that special, "
            "so {} refuses the map; add the lump, or clear the name",
            check.map.lines[lines[0]].special.number, name, check.target.title);
        finding.objects.insert(finding.objects.begin(), object("texture", name));
    }
}

void check_flat_names(MapCheck& check) {
    const auto is_known = [&](LumpName name) {
        // ZDoom looks a flat up as it does a texture, so "-" is none, as on a control sector.
        return name == sky_flat || check.textures.knows(Surface::flat, name) ||
               (name == "-" && check.textures.rules().loading.mixes_walls_and_flats);
    };
    Users users;
    for (int index = 0; index < std::ssize(check.map.sectors); ++index)
        for (const Plane plane : {Plane::floor, Plane::ceiling})
            if (const LumpName name = check.map.sectors[index].flat(plane); !is_known(name))
                add_user(users[name], index);
    for (const auto& [name, sectors] : users)
        finish_unknown(check, check.report(unknown_flat, MapObject::sector, sectors, ""),
                       Surface::flat, name);
}

void check_names(MapCheck& check) {
    // More than this are no typos, and all come of a pack that is not loaded.
    constexpr std::size_t most_typos = 8;
    if (!check.knows_every_texture)
        return;
    const std::size_t first = check.findings.size();
    check_wall_names(check);
    if (check.rules.draws_boom_effects && check.map.format == MapFormat::doom &&
        check.found.mod->rules().release.takes_lumps_as_doom_does)
        check_borrowed_names(check);
    check_flat_names(check);
    if (check.findings.size() - first > most_typos)
        for (Finding& finding : std::span(check.findings).subspan(first))
            finding.cause = "pack";
}

constexpr const Rule* name_rules[] = {&unknown_texture, &unknown_flat};

} // namespace

const Checks texture_checks{{"Doom: names of textures and flats", name_rules}, check_names};

} // namespace mw::doom
