#include "packs/check/faults.hpp"
#include "packs/merge/output.hpp"

#include <set>

namespace mw::doom {
namespace {

// A hires picture is a lump like any other, and goes to whatever has its name in the end.
bool same_own_look(const Texture& wanted, const Texture& got, const Painter& painter) {
    if (wanted.hires == nullptr && got.hires == nullptr)
        return painter.same_look(wanted, got);
    Texture plain = wanted;
    plain.hires = got.hires;
    return painter.same_look(plain, got) || painter.same_look(wanted, got);
}

// ZDoom's walls that show in the result: the packs' over the base's.
NameMap<const Texture*> zdoom_walls_shown(const Base& base, const TextureTables& tables) {
    NameMap<const Texture*> walls;
    for (const TableEntry& wall : base.tables.zdoom_walls)
        if (base.wall(wall.name()) == nullptr)
            walls[wall.name()] = &wall.texture;
    for (const TableEntry& wall : tables.zdoom_walls)
        walls[wall.name()] = &wall.texture;
    return walls;
}

Names walls_not_kept(const Base& base, const TextureTables& tables, const TextureSet& loaded,
                     const TextureSet& extended) {
    Names wrong;
    const auto compare = [&](const Texture& wanted, const Texture* got) {
        if (got == nullptr || !same_own_look(wanted, *got, base.set.painter()))
            wrong.push_back(wanted.name());
    };
    for (const TableEntry& wall : tables.walls)
        compare(wall.texture, loaded.listed_texture(wall.name()));

    // The target may not read these, but they must come through for the ports that do.
    for (const auto& [name, wall] : zdoom_walls_shown(base, tables))
        if (!wall->lacks_patches())
            compare(*wall, extended.texture(name));
    std::ranges::sort(wrong, std::less());
    return wrong;
}

Names flats_not_kept(const Base& base, const TextureTables& tables, const TextureSet& loaded,
                     const TextureSet& extended) {
    // A base that is not a whole game may lack the markers that the target needs, merge or no
    // merge.
    const bool finds_flats =
        loaded.rules().loading.has_sections || find_lump(base.set.wads(), "F_START") != nullptr;
    std::map<LumpName, const Texture*> wanted;
    for (const auto* table : {&base.tables.flats, &tables.flats})
        for (const TableEntry& flat : *table)
            if (table == &tables.flats ||
                (!flat.texture.is_hidden && !flat.texture.source->lacks_start_marker))
                wanted[flat.name()] = &flat.texture;
    Names wrong;
    for (const auto& [name, flat] : wanted) {
        const bool is_lump = flat->kind == TextureKind::picture;
        const Texture* got = (is_lump && finds_flats ? loaded : extended).flat(name);
        if (!flat->lacks_patches() &&
            (got == nullptr || !same_own_look(*flat, *got, base.set.painter())))
            wrong.push_back(name);
    }
    return wrong;
}

// One that no longer plays, or that sweeps up other files' flats, is for check_animations to tell.
Names animations_not_kept(const TextureTables& tables, const TextureSet& loaded,
                          const TextureSet& extended) {
    Names changed;
    for (const AnimationFrames& spelled : tables.animations) {
        const Animation& animation = spelled.animation;
        if (spelled.frames.empty() || !spelled.is_ordered || loaded.spans_files(animation))
            continue;
        Names frames;
        if (spelled.entry == nullptr)
            frames = frames_in(loaded, animation);
        else if (const Texture* first = extended.find(animation.surface, animation.first),
                 *last = extended.find(animation.surface, animation.last);
                 first != nullptr && last != nullptr)
            for (const Texture* frame : extended.between(*first, *last))
                frames.push_back(frame->name());
        // The base's flats stay in the base, where a repeated frame has no alias.
        const bool has_repeats = NameSet(frames.begin(), frames.end()).size() < frames.size();
        if (!frames.empty() &&
            (has_repeats ? frames.size() != spelled.frames.size() : frames != spelled.frames))
            changed.push_back(animation.first);
    }
    return changed;
}

// The names in ZDoom's maps that lead to something of their own pack's, and now to something else.
std::vector<ShownName> changed_in_maps(const MergePlan& plan, const MergedFile& result,
                                       const TextureSet& loaded) {
    std::vector<ShownName> changed;
    if (!loaded.rules().loading.mixes_walls_and_flats)
        return changed;
    std::vector<UsedNames> used(plan.packs.size());
    for (const LumpGroup& group : plan.groups)
        if (group.map)
            collect_names(*group.map, used[group.pack]);
    NameSet settled; // The user has chosen what these show.
    for (const Clash& clash : plan.merged.clashes)
        settled.insert(clash.name);
    for (std::size_t pack = 0; pack < used.size(); ++pack) {
        const Pack& namer = plan.packs[plan.namer_of(pack)];
        for (const Surface surface : both_surfaces)
            for (const LumpName name :
                 std::set(used[pack][surface].begin(), used[pack][surface].end())) {
                const Texture* wanted = namer.set->find(surface, name);
                if (wanted == nullptr || wanted->is_listed() || !namer.wad.holds(wanted->source) ||
                    wanted->lacks_patches() || settled.contains(name))
                    continue;
                const Texture* got =
                    loaded.find(surface, renamed(result.renames_in_maps[pack][surface], name));
                if (got == nullptr || !same_own_look(*wanted, *got, loaded.painter()))
                    changed.push_back({pack, surface, name, wanted});
            }
    }
    return changed;
}

void find_changed_patches(const Texture& wanted, const Texture* got, const Base& base,
                          PrivateCopies& copies, std::unordered_set<const void*>& seen) {
    if (got == nullptr || wanted.kind == TextureKind::picture ||
        got->pictures.size() != wanted.pictures.size())
        return;
    for (std::size_t i = 0; i < wanted.pictures.size(); ++i) {
        if (const Lump* lump = wanted.pictures[i]) {
            if (!base.holds(lump) && !seen.contains(lump) && !same_patch(lump, got->pictures[i]))
                seen.insert(copies.patches.emplace_back(lump));
        } else if (const Texture* nested = wanted.nested_at(i);
                   nested != nullptr && !base.holds(nested->source)) {
            const Texture* now = got->nested_at(i);
            // If it is the same definition, it is fixed through its own patches.
            if (!seen.contains(nested) &&
                (now == nullptr ||
                 (now->def != nested->def && !base.set.painter().same_look(*nested, *now))))
                seen.insert(copies.textures.emplace_back(nested));
        }
    }
}

TextureSet load_result(const MergePlan& plan, const MergedFile& result, const DoomRules& rules) {
    return load_soundly(stacked(plan.base.set.wads(), {&result.file.wad, 1}), rules);
}

bool has_zdoom_textures(const MergePlan& plan) {
    return std::ranges::any_of(plan.packs, [](const Pack& pack) {
        return !pack.tables.zdoom_walls.empty() || !pack.set->textures_files().empty() ||
               !pack.set->animdefs_files().empty();
    });
}

} // namespace

const Rule look_not_kept{
    "look-not-kept", Severity::error,
    "The merged pack would not show a texture, flat or animation as its pack does.",
    "Usually a lump of the base and one of a pack share a name that the target does not keep "
    "apart. Rename the pack's, or choose another target."};

PrivateCopies find_changed_pictures(const MergePlan& plan, const MergedFile& result) {
    const bool is_for_zdoom = plan.base.set.rules().loading.mixes_walls_and_flats;
    if (!is_for_zdoom && !has_zdoom_textures(plan))
        return {};
    const TextureSet loaded = load_result(plan, result, as_intended(plan.target));
    const TextureTables& tables = plan.merged.tables;
    PrivateCopies copies;
    std::unordered_set<const void*> seen;
    if (is_for_zdoom)
        for (const TableEntry& wall : tables.walls)
            find_changed_patches(wall.texture, loaded.listed_texture(wall.name()), plan.base,
                                 copies, seen);
    for (const TableEntry& wall : tables.zdoom_walls)
        find_changed_patches(wall.texture, loaded.texture(wall.name()), plan.base, copies, seen);
    for (const TableEntry& flat : tables.flats)
        find_changed_patches(flat.texture, loaded.flat(flat.name()), plan.base, copies, seen);
    std::map<std::pair<TextureUse, LumpName>, const Texture*> others;
    for (const Texture& texture : loaded.other_definitions())
        others[{texture.use, texture.name()}] = &texture;
    for (const TableEntry& other : plan.merged.other_definitions)
        find_changed_patches(other.texture, others[{other.texture.use, other.name()}], plan.base,
                             copies, seen);
    std::ranges::copy_if(
        changed_in_maps(plan, result, loaded), back_inserter(copies.in_maps),
        [](const ShownName& shown) { return shown.texture->kind == TextureKind::picture; });
    return copies;
}

Findings verify_merged(const MergePlan& plan, const MergedFile& result) {
    const Base& base = plan.base;
    const TextureTables& tables = plan.merged.tables;
    const Origin& origin = result.file.wad.origin();
    const TextureSet loaded = load_result(plan, result, doom_rules(plan.target));
    // The target may not read all of it, but that must come through for the ports that do.
    std::optional<TextureSet> intended;
    if (!loaded.rules().loading.reads_zdoom_textures &&
        (has_zdoom_textures(plan) || !base.tables.zdoom_walls.empty() ||
         !loaded.rules().loading.has_sections))
        intended.emplace(load_result(plan, result, as_intended(plan.target)));
    const TextureSet& extended = intended ? *intended : loaded;

    Findings findings = check_animations(loaded, plan.target);
    PerSurface<Names> wrong{walls_not_kept(base, tables, loaded, extended),
                            flats_not_kept(base, tables, loaded, extended)};
    for (const ShownName& shown : changed_in_maps(plan, result, loaded))
        if (std::ranges::count(wrong[shown.surface], shown.name) == 0)
            wrong[shown.surface].push_back(shown.name);
    for (const Surface surface : both_surfaces)
        if (!wrong[surface].empty())
            findings.push_back(finding_about(
                look_not_kept, origin, name_of(surface), wrong[surface],
                fmt::format("in {}, {} would not look as before; see whether a pack has a flat, "
                            "sprite or other lump named like a patch or flat of the base",
                            plan.target.title, some(name_of(surface), wrong[surface]))));
    if (const Names changed = animations_not_kept(tables, loaded, extended); !changed.empty())
        findings.push_back(
            finding_about(look_not_kept, origin, "animation", changed,
                          fmt::format("{} would run through other frames than before",
                                      some("animation", changed))));
    return findings;
}

} // namespace mw::doom
