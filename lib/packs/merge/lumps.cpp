#include "packs/merge/lumps.hpp"

#include "doom/pk3.hpp"

namespace mw::doom {
namespace {

// The part of each lump that decides how textures look; the rest is for tints and power-ups.
constexpr std::size_t light_levels = 32;
constexpr std::pair<std::string_view, std::size_t> colouring_lumps[] = {
    {"PLAYPAL", palette_bytes}, {"COLORMAP", light_levels * sizeof(Remap)}};

LumpGroup group_of(std::size_t pack, const MapLumps& map) {
    LumpGroup group{.pack = pack, .name = map.name(), .map = map};
    for (const Lump& lump : map.lumps)
        group.lumps.push_back(&lump);
    return group;
}

// Sounds and music that lie in folders, or have long names, are there to be found by their paths.
bool goes_by_path(const Lump& lump, const Pack& pack, PackForm form) {
    if (lump.section == Section::unnamed)
        return true;
    if (lump.section == Section::sounds || lump.section == Section::music)
        return form == PackForm::pk3 && (std::ranges::count(lump.path(), '/') > 1 ||
                                         !LumpName::exactly(stem_of(lump.path())));
    return (lump.section == Section::flats || lump.section == Section::textures ||
            lump.section == Section::patches) &&
           is_shadowed(lump, {&pack, 1});
}

// A PK3's graphics, sounds and music compete with a WAD's global lumps.
Section section_of_rivals(Section section) {
    return section > Section::marker ? Section::global : section;
}

// What is not written as a texture, patch, table or script of its own name.
bool is_carried(const Lump& lump, const ScriptPlan& scripts) {
    if (const auto script = scripts.scripts.find(&lump); script != scripts.scripts.end())
        return script->second != &lump && script->second->name != "TEXTURES" &&
               script->second->name != "HIRESTEX";
    if (lump.section == Section::flats || lump.section == Section::textures)
        return false;
    return lump.section != Section::marker && !is_table_lump(lump);
}

std::vector<LumpGroup> groups_in(std::size_t place, const Pack& pack, const ScriptPlan& scripts,
                                 PackForm form) {
    std::unordered_set<const Lump*> placed = patches_of(*pack.set, pack.wad);
    std::vector<LumpGroup> all;
    std::map<std::pair<Section, LumpName>, std::size_t> places;
    const auto slot = [&](Section section, LumpName name) -> LumpGroup& {
        const auto [found, is_new] = places.try_emplace({section, name}, all.size());
        if (is_new)
            all.push_back({place, section, name});
        return all[found->second];
    };
    for (const MapLumps& map : find_maps(pack.wad)) {
        slot(Section::global, map.name()) = group_of(place, map);
        placed.insert(map.file);
        for (const Lump& lump : map.lumps)
            placed.insert(&lump);
    }
    // A PK3 may have a graphic or music with the name of a map.
    places.clear();
    for (const Lump& lump : pack.wad.lumps()) {
        const auto short_name = scripts.short_names.find(&lump);
        const bool is_unread = lump.file != nullptr && lump.section != Section::global &&
                               lump.section != Section::unnamed && !is_carried(lump, scripts) &&
                               !picture_header(lump) && !scripts.scripts.contains(&lump);
        if (short_name != scripts.short_names.end() && short_name->second != lump.name)
            (slot(Section::global,
                  short_name->second) = {place, Section::global, short_name->second, {&lump}})
                .new_name = short_name->second;
        else if (is_unread || (goes_by_path(lump, pack, form) &&
                               (lump.section != Section::unnamed ||
                                (is_carried(lump, scripts) && !placed.contains(&lump)))))
            slot(Section::unnamed, LumpName::in_full(lump.file->entry().stored_path))
                .lumps.push_back(&lump);
        else if (is_carried(lump, scripts) && !placed.contains(&lump))
            slot(section_of_rivals(lump.section), lump.name).lumps.push_back(&lump);
    }
    // Within one file a later map hides its namesake, but between files they clash.
    for (const Wad& wad : pack.map_files) {
        places.clear();
        for (const MapLumps& map : find_maps(wad))
            (slot(Section::global, map.name()) = group_of(place, map)).map_file = wad.origin();
    }
    return all;
}

// Empty lumps only divide a directory for the eye, so their number does not matter.
bool same_group(const LumpGroup& a, const LumpGroup& b) {
    const auto is_divider = [](const LumpGroup& group) {
        return !group.lumps.empty() && std::ranges::all_of(group.lumps, [](const Lump* lump) {
            return lump->bytes().empty();
        });
    };
    return (is_divider(a) && is_divider(b)) ||
           std::ranges::equal(a.lumps, b.lumps,
                              [](const Lump* x, const Lump* y) { return same_bytes(*x, *y); });
}

Change change_in(const LumpGroup& group, const Base& base) {
    const Lump* stock = find_lump(base.set.wads(), group.name, {group.section});
    const bool is_stock =
        stock != nullptr && group.lumps.size() == 1 && same_bytes(*stock, *group.lumps.front());
    return is_stock ? Change::unseen : Change::deliberate;
}

// If a pack recolours the game, every other pack with pictures has a say: it was drawn for the
// base's colours. Returns whether that is so.
bool add_palette_candidates(const Base& base, std::span<const Pack> packs, LumpName name,
                            std::vector<Candidate<LumpGroup>>& candidates) {
    const auto* colouring =
        std::ranges::find_if(colouring_lumps, [&](const auto& lump) { return name == lump.first; });
    const Lump* stock = find_lump(base.set.wads(), name);
    if (colouring == std::end(colouring_lumps) || stock == nullptr)
        return false;
    const auto recolours = [&](const Candidate<LumpGroup>& candidate) {
        return candidate.value.lumps.back()->text().substr(0, colouring->second) !=
               stock->text().substr(0, colouring->second);
    };
    if (std::ranges::none_of(candidates, recolours))
        return false;

    std::erase_if(candidates, [](const Candidate<LumpGroup>& candidate) {
        return candidate.change == Change::unseen;
    });
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        if (has_own_colours(packs[pack]) &&
            std::ranges::count(candidates, pack, &Candidate<LumpGroup>::pack) == 0)
            candidates.push_back({pack, Change::deliberate, {pack, Section::global, name}});
    return true;
}

void settle(const Base& base, std::span<const Pack> packs,
            std::vector<Candidate<LumpGroup>> candidates, OnClash policy, UniqueNames& new_names,
            MergedLumps& merged) {
    const LumpName name = candidates.front().value.name;
    const bool is_palette = add_palette_candidates(base, packs, name, candidates);
    // A palette cannot go by two names, so renaming leaves the base's in force if any pack uses it.
    std::ranges::stable_sort(candidates, {}, [&](const Candidate<LumpGroup>& candidate) {
        return std::pair(policy == OnClash::rename && !candidate.value.lumps.empty(),
                         candidate.pack);
    });
    const Choice<LumpGroup> choice = decide(candidates, policy, same_group);
    merged.groups.push_back(choice.winner->value);
    if (choice.losers.empty())
        return;
    merged.clashes.push_back(clash_of(
        is_palette ? Clash::Kind::palette : Clash::Kind::lump, Surface::wall, name, choice,
        [](const Candidate<LumpGroup>& candidate) {
            return Clash::Side{.pack = candidate.pack, .map_file = candidate.value.map_file};
        }));
    // Outside its section, since an engine quits on a sprite whose name it cannot take apart.
    if (policy == OnClash::rename)
        for (const Candidate<LumpGroup>* loser : choice.losers)
            if (!loser->value.lumps.empty()) {
                LumpGroup& renamed = merged.groups.emplace_back(loser->value);
                renamed.section = Section::global;
                renamed.new_name = new_names.like(name);
            }
}

} // namespace

MergedLumps merge_lumps(const Base& base, std::span<const Pack> packs,
                        std::span<const ScriptPlan> scripts, PackForm form, OnClash policy,
                        UniqueNames& new_names) {
    std::map<std::pair<Section, bool>, Candidates<LumpGroup>> sections; // Maps come first.
    for (std::size_t pack = 0; pack < packs.size(); ++pack)
        for (const LumpGroup& group : groups_in(pack, packs[pack], scripts[pack], form))
            sections[{group.section, !group.map}]
                .on(group.name)
                .push_back({pack, change_in(group, base), group});
    MergedLumps merged;
    for (const auto& section : sections)
        for (const auto& contest : section.second)
            settle(base, packs, contest.second, policy, new_names, merged);
    for (LumpGroup& group : merged.groups)
        if (group.map && group.name.is_long() && !group.new_name && form == PackForm::wad)
            group.new_name = new_names.like(group.name);
    return merged;
}

} // namespace mw::doom
