#include "commands.hpp"
#include "faults.hpp"
#include "rules.hpp"

#include "base/text.hpp"
#include "lint/doom_map.hpp"
#include "lint/rules/doom/checks.hpp"

#include <algorithm>

namespace mw::wadtex {
namespace {

const Rule strife_list{"strife-list", Severity::error, "A texture list has Strife's layout.",
                       "Doom's ports other than ZDoom crash on it at start-up."};
const Rule too_many_textures{"too-many-textures", Severity::error,
                             "There are more than 32,767 textures or flats.",
                             "Their numbers overflow. Prune the packs."};
const Rule checked_without_game{"checked-without-game", Severity::note,
                                "The load order has no IWAD.", "Pass it as --base."};

// The WADs whose lists and tables can be read. Each of the others adds a finding.
std::vector<Wad> sound_wads(const cli::Arguments& arguments, const Target& target,
                            Findings& findings) {
    std::vector<Wad> wads;
    for (const Path& path : arguments.paths(packs_argument)) {
        try {
            const Wad wad = open_wad(path);
            load_soundly({wad}, as_intended(target));
            wads.push_back(wad);
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return wads;
}

Findings check_tables_fit(const TextureSet& loaded, const Target& target) {
    Findings findings;
    const Origin& top = loaded.wads().back().origin();
    if (loaded.layout() == ListLayout::strife && !loaded.rules().loading.reads_strife_lists)
        findings.push_back(
            {&strife_list, top,
             fmt::format("a texture list has Strife's layout, on which {} crashes at start-up",
                         target.title)});
    if (!loaded.rules().loading.accumulates_lists &&
        std::max(loaded.textures().size(), loaded.flats().size()) > max_table_size)
        findings.push_back(
            {&too_many_textures, top,
             fmt::format("there are {} and {}, and {} can number only 32,767 of each",
                         counted(loaded.textures().size(), "texture"),
                         counted(loaded.flats().size(), "flat"), target.title)});
    return findings;
}

Findings check_textures(const Packs& all, const TextureSet& loaded, const Target& target) {
    NameSet drawn_anew;
    for (const Pack& pack : all.packs)
        for (const LumpName name : pack.walls_with(Change::deliberate))
            drawn_anew.insert(name);
    std::vector<const Texture*> changed;
    std::vector<const Texture*> own;
    for (const Texture& texture : loaded.textures()) {
        const Texture* stock = all.base.wall(texture.name());
        if (!texture.is_listed() || (stock != nullptr && same_recipe(*stock, texture)))
            continue;
        changed.push_back(&texture);
        if (drawn_anew.contains(texture.name()) && !texture.is_hidden)
            own.push_back(&texture);
    }
    Findings findings = check_patches(changed, target);
    append(findings, check_drawing(own, target));
    return findings;
}

bool misdraws_walls(const Target& target) {
    const DoomDrawing& drawing = doom_rules(target).drawing;
    return drawing.has_medusa || drawing.has_tutti_frutti;
}

// The lines of the packs' own maps on which Medusa or tutti-frutti really shows.
Findings check_walls_in_maps(std::span<const Wad> packs, const TextureSet& loaded,
                             const Target& target) {
    if (!misdraws_walls(target))
        return {};
    const auto mod = std::make_shared<Mod>(Mod::Files{.own = stacked(loaded.wads(), {})}, target);
    Findings findings;
    for (const auto& [name, map] : played_maps(packs)) {
        try {
            const FoundMap found{name, std::string(name.text()), map.origin(), map, mod};
            append(findings, lint::check_vanilla_walls(read_map(map), found));
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return findings;
}

void list_rules(Report& report, const Target& target) {
    report.rules = {&unreadable_file, &strife_list, &too_many_textures, &checked_without_game};
    for (const auto& group : {patch_rules(), drawing_rules(), load_order_rules(), table_rules()})
        std::ranges::copy(group, back_inserter(report.rules));
    for (const auto& group :
         {source_rules(), clash_rules(), diff_rules(), merge_rules(), verify_rules()})
        std::ranges::copy(group, back_inserter(report.unsought));
    std::ranges::copy(vanilla_wall_checks.group.rules,
                      back_inserter(misdraws_walls(target) ? report.rules : report.unsought));
}

Report run_check(const cli::Arguments& arguments) {
    const Target& target = arguments.target(Family::doom);
    Report report{.target = std::string(target.name)};
    list_rules(report, target);
    Findings& findings = report.findings;
    std::vector<Wad> base = base_wads(arguments);
    std::vector<Wad> wads = sound_wads(arguments, target, findings);
    if (base.empty() && wads.size() > 1 && wads.front().is_iwad()) {
        base.push_back(wads.front());
        wads.erase(wads.begin());
    }
    report.summary = fmt::format("checked {}", counted(wads.size(), "pack"));
    if (wads.empty())
        return report;

    const TextureSet loaded(stacked(base, wads), doom_rules(target), findings);
    // The base counts too, since what a pack takes from it is reported there.
    for (const Wad& wad : loaded.wads()) {
        report.checked.push_back(wad.origin());
        for (const Lump& lump : wad.lumps())
            report.checked.push_back(lump.origin());
    }
    const Packs all = read_packs(base, wads, target);
    append(findings, check_load_order(all, loaded, target));
    append(findings, check_tables_fit(loaded, target));
    append(findings, check_animations(loaded, target));
    append(findings, check_textures(all, loaded, target));
    append(findings, check_walls_in_maps(wads, loaded, target));
    for (const Pack& pack : all.packs)
        append(findings, check_hidden(pack));
    if (base.empty() && !loaded.has_palette())
        findings.push_back({&checked_without_game, wads.front().origin(),
                            "no IWAD is loaded, so the game's own patches count as missing; pass "
                            "it as --base"});
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    report.summary +=
        fmt::format(", loaded as {} and {}", counted(loaded.textures().size(), "texture"),
                    counted(loaded.flats().size(), "flat"));
    return report;
}

} // namespace

cli::Command check_command() {
    return {"check",
            "Tell what a load order does to textures in the target engine",
            "wadtex check GOTHIC.WAD TECH.WAD --base DOOM2.WAD --target vanilla",
            {packs_argument, cli::base_option, cli::target_option},
            run_check};
}

} // namespace mw::wadtex
