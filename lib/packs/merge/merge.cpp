#include "packs/merge/merge.hpp"

#include "packs/check/faults.hpp"
#include "packs/merge/output.hpp"
#include "packs/merge/recolour.hpp"
#include "packs/output.hpp"
#include "packs/script_words.hpp"

#include <range/v3/view/zip.hpp>

namespace mw::doom {
namespace {

const Rule animation_dropped{
    "animation-dropped", Severity::warning,
    "An animation of the base cannot keep its frames beside a pack's.",
    "The pack puts those textures in another order, for an animation of its own."};

const Rule becomes_animated{
    "becomes-animated", Severity::warning,
    "Two packs share a picture that only one of them animates.",
    "It moves in the other pack's maps too. Give it another name there if it must stand still."};

const Rule rename_not_followed{
    "rename-not-followed", Severity::warning,
    "A renamed texture or flat is also named where that cannot be changed.",
    "Compiled ACS, ZScript, DEHACKED and the game's own skies still use the old name, and so show "
    "the "
    "other pack's picture. Change the script, or let this pack keep the name by putting it first."};

constexpr const Rule* all_merge_rules[] = {&rename_not_followed, &animation_dropped,
                                           &becomes_animated, &map_info_silenced, &look_not_kept};

// The pack that maps were made for, if it matters: the one whose new names they need.
std::size_t pack_for_maps(const Wad& maps, std::span<const Pack> packs) {
    UsedNames used;
    for (const MapLumps& map : find_maps(maps))
        collect_names(map, used);
    const auto is_needed = [&](const Pack& pack) {
        return std::ranges::any_of(both_surfaces, [&](Surface surface) {
            return std::ranges::any_of(pack.renames[surface], [&](const auto& rename) {
                return used[surface].contains(rename.first);
            });
        });
    };
    if (std::ranges::count_if(packs, is_needed) > 1)
        fail(maps.origin(), "several packs have new names for what these maps use; say which they "
                            "were made for, as --maps PACK.wad=MAPS.wad");
    const auto needed = std::ranges::find_if(packs, is_needed);
    return needed == packs.end() ? 0 : needed - packs.begin();
}

// A WAD of maps with no textures or flats of its own was made for one of the other packs.
void match_map_packs(std::vector<Pack>& packs) {
    for (Pack& pack : packs)
        if (!pack.has_lists() && pack.tables.flats.empty() && pack.tables.zdoom_walls.empty() &&
            !pack.wad.is_pk3() && !find_maps(pack.wad).empty())
            pack.made_for = pack_for_maps(pack.wad, packs);
}

std::vector<NewName> list_new_names(std::span<const Pack> packs,
                                    std::span<const LumpGroup> groups) {
    std::vector<NewName> names;
    for (const Pack& pack : packs)
        for (const Surface surface : both_surfaces)
            for (const auto& [from, to] :
                 std::map(pack.renames[surface].begin(), pack.renames[surface].end()))
                names.push_back({name_of(surface), file_of(pack.wad), from, to});
    for (const LumpGroup& group : groups) {
        if (!group.new_name)
            continue;
        const Lump& first = *group.lumps.front();
        names.push_back(
            {"lump", group.map_file ? group.map_file->describe() : file_of(packs[group.pack].wad),
             group.map               ? group.name
             : first.file != nullptr ? LumpName::in_full(first.path())
                                     : first.name,
             *group.new_name});
    }
    return names;
}

Findings check_merged_tables(const Base& base, const MergedTables& merged, const Target& target) {
    std::vector<const Texture*> taken;
    for (const TableEntry& wall : merged.tables.walls)
        if (wall.change != Change::none)
            taken.push_back(&wall.texture);
    Findings findings = check_patches(taken, target);
    for (const Animation& animation : merged.displaced)
        findings.push_back(finding_about(
            animation_dropped, base.set.wads().back().origin(), "animation", {animation.first},
            fmt::format("the animation {} to {} was left out, since a pack animates its frames in "
                        "another order",
                        animation.first, animation.last)));
    return findings;
}

UsedNames frames_of(const TextureTables& tables) {
    UsedNames frames;
    for (const AnimationFrames& spelled : tables.animations)
        if (spelled.is_ordered)
            frames[spelled.animation.surface].insert(spelled.frames.begin(), spelled.frames.end());
    return frames;
}

Findings check_still_pictures(const Base& base, const Pack& pack, const TextureTables& merged) {
    const UsedNames before = frames_of(pack.tables);
    const UsedNames after = frames_of(merged);
    Names names;
    const auto check = [&](Surface surface, LumpName name) {
        if (after[surface].contains(name) && !before[surface].contains(name) &&
            !base.set.number(surface, name))
            names.push_back(name);
    };
    for (const auto* table : {&pack.tables.walls, &pack.tables.zdoom_walls})
        for (const TableEntry& wall : *table)
            check(Surface::wall, wall.name());
    for (const TableEntry& flat : pack.tables.flats)
        check(Surface::flat, flat.name());
    if (names.empty())
        return {};
    return {finding_about(becomes_animated, pack.wad.origin(), "frame", names,
                          fmt::format("another pack animates {}, which this one shows still",
                                      some("picture", names)))};
}

// Map info and the scripts that are about textures are rewritten, but code is not.
Findings check_renames_followed(const Pack& pack, const ScriptPlan& scripts) {
    if (pack.renames.walls.empty() && pack.renames.flats.empty())
        return {};
    static const NameSet code{"ZSCRIPT", "DECORATE", "DEHACKED"};
    ScriptWords words;
    for (const Lump& lump : pack.wad.lumps())
        if (const auto script = scripts.scripts.find(&lump);
            lump.section == Section::acs ||
            (script != scripts.scripts.end() && code.contains(script->second->name)))
            words.add_lump(lump);
    for (const Wad& wad : stacked({&pack.wad, 1}, pack.map_files))
        words.add_map_scripts(wad);

    const StockNames& stock = pack.set->iwad().stock;
    Findings findings;
    for (const Surface surface : both_surfaces) {
        Names names;
        for (const auto& [from, to] :
             std::map(pack.renames[surface].begin(), pack.renames[surface].end()))
            if (words.naming(from.text()) != nullptr ||
                (surface == Surface::wall && std::ranges::count(stock.skies, from) > 0))
                names.push_back(from);
        if (!names.empty())
            findings.push_back(
                finding_about(rename_not_followed, pack.wad.origin(), name_of(surface), names,
                              fmt::format("a script, or the game itself, still calls {} by the old "
                                          "name, and will get the other pack's",
                                          some(name_of(surface), names))));
    }
    return findings;
}

// Fills in the merged file, unless there is an error or verifying it adds one.
void finish_merge(const MergePlan& plan, const UniqueNames& new_names, Merge& merge) {
    if (has_errors(merge.findings))
        return;
    MergedFile result = write_merged(plan, {}, new_names);
    if (const PrivateCopies copies = find_changed_pictures(plan, result); !copies.empty())
        result = write_merged(plan, copies, new_names);
    if (plan.options.on_clash != OnClash::stop)
        for (Finding& finding : result.findings)
            finding.severity = Severity::warning;
    append(merge.findings, std::move(result.findings));
    append(merge.findings, verify_merged(plan, result));
    if (has_errors(merge.findings))
        return;
    append(merge.findings, check_written(result.file, plan.base));
    const TextureTables& tables = plan.merged.tables;
    merge.textures = tables.walls.size() + tables.zdoom_walls.size();
    merge.patches = result.patches;
    merge.flats = tables.flats.size();
    merge.renamed = list_new_names(plan.packs, plan.groups);
    merge.renamed_patches = std::move(result.renamed_patches);
    merge.file = std::move(result.file);
}

// If packs disagree on the palette and the user has settled that, they all come to be drawn in the
// winner's.
std::vector<Wad> in_one_palette(std::span<const Wad> base, std::span<const Wad> wads,
                                const Target& target, const MergeOptions& options) {
    std::vector<Wad> converted = stacked(wads, {});
    const auto has_palette = [](const Wad& wad) {
        return wad.find("PLAYPAL", {Section::global}) != nullptr;
    };
    if (options.on_clash == OnClash::stop || std::ranges::none_of(wads, has_palette))
        return converted;
    Packs all(base, wads, target);
    const std::vector<ScriptPlan> scripts = plan_scripts(all.packs, options.form, all.new_names);
    for (const Clash& clash :
         merge_lumps(all.base, all.packs, scripts, options.form, options.on_clash, all.new_names)
             .clashes) {
        if (clash.name != "PLAYPAL")
            continue;
        const Palette& winning = all.packs[clash.winner.pack].set->palette();
        for (const Clash::Side& loser : clash.losers)
            if (const TextureSet& own = *all.packs[loser.pack].set;
                own.has_palette() && own.palette() != winning)
                converted[loser.pack] =
                    recoloured(wads[loser.pack], own.palette(), winning, own.iwad());
    }
    return converted;
}

} // namespace

const RuleGroup merge_rules{"Doom: merging packs", all_merge_rules};

Merge merge_packs(std::span<const Wad> base, std::span<const Wad> wads, const Target& target,
                  const MergeOptions& options) {
    const OnClash policy = options.on_clash;
    const auto all =
        std::make_shared<Packs>(base, in_one_palette(base, wads, target, options), target);

    // The clashes point into all->packs, so renaming works on a copy.
    MergedTables merged = merge_tables(all->base, all->packs, policy);
    Merge merge{.clashes = merged.clashes, .packs = all};
    const bool renames = policy == OnClash::rename && !merge.clashes.empty();
    std::vector<Pack> renamed_packs;
    if (renames) {
        renamed_packs = with_losers_renamed(all->packs, merge.clashes, all->new_names);
        merged = merge_tables(all->base, renamed_packs, policy);
    }
    std::vector<Pack>& packs = renames ? renamed_packs : all->packs;
    match_map_packs(packs);
    for (const MapsToMerge& maps : options.maps)
        packs[maps.pack ? *maps.pack : pack_for_maps(maps.wad, packs)].map_files.push_back(
            maps.wad);
    leave_out_extra_walls(all->base, packs, merged.tables);
    const std::vector<ScriptPlan> scripts = plan_scripts(packs, options.form, all->new_names);
    const MergedLumps lumps =
        merge_lumps(all->base, packs, scripts, options.form, policy, all->new_names);
    merge.clashes.insert(merge.clashes.end(), lumps.clashes.begin(), lumps.clashes.end());

    merge.findings = clash_findings(merge.clashes, all->packs, policy);
    for (const auto& [pack, plan] : ranges::views::zip(packs, scripts)) {
        append(merge.findings, check_renames_followed(pack, plan));
        append(merge.findings, check_hidden(pack));
        append(merge.findings, check_still_pictures(all->base, pack, merged.tables));
    }
    append(merge.findings, check_merged_tables(all->base, merged, target));
    finish_merge({all->base, packs, merged, lumps.groups, scripts, target, options}, all->new_names,
                 merge);
    return merge;
}

Merge as_one_file(std::span<const Wad> files, const Mod& mod, const Path& output, PackForm form) {
    Merge merge = merge_packs(mod.base(), files, mod.target(), {output, form, OnClash::last});
    // One pack's list comes through as it is, whichever IWAD it was made for.
    std::erase_if(merge.findings, [](const Finding& finding) {
        return finding.rule == &list_for_other_iwad && finding.objects.empty();
    });
    return merge;
}

} // namespace mw::doom
