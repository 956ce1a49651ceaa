#include "packs/check/check.hpp"

#include "base/text.hpp"
#include "packs/check/faults.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const Rule strife_list{"strife-list", Severity::error, "A texture list has Strife's layout.",
                       "Doom's ports other than ZDoom crash on it at start-up."};
const Rule too_many_textures{"too-many-textures", Severity::error,
                             "There are more than 32,767 textures or flats.",
                             "Their numbers overflow. Prune the packs."};
const Rule checked_without_game{"checked-without-game", Severity::note,
                                "The load order has no IWAD.", "Pass it as --base."};

const Rule broken_textures_lump{"broken-textures-lump", Severity::error,
                                "A TEXTURES lump has a syntax error, or includes a missing file.",
                                "ZDoom quits at start-up. Fix the line that is named."};

constexpr const Rule* all_list_rules[] = {&strife_list, &too_many_textures, &broken_textures_lump,
                                          &checked_without_game};

// The WADs whose lists and tables can be read. Each of the others adds a finding.
std::vector<Wad> sound_wads(std::span<const Wad> all, const Target& target, Findings& findings) {
    std::vector<Wad> wads;
    for (const Wad& wad : all) {
        try {
            load_soundly({wad}, as_intended(target));
            wads.push_back(wad);
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    return wads;
}

Findings check_scripts(const TextureSet& loaded, const Target& target) {
    Findings findings;
    for (const TexturesFile& file : loaded.textures_files()) {
        const std::string_view text = file.lump->text();
        // One syntax error often brings others, and the engine stops at the first.
        if (const auto& faults = file.contents->faults; !faults.empty()) {
            const std::string_view before(text.data(), faults[0].place.data());
            const std::size_t start = before.rfind('\n') + 1;
            findings.push_back(
                {.rule = &broken_textures_lump,
                 .origin = file.lump->origin(),
                 .message =
                     fmt::format("{}, so {} quits at start-up", faults[0].cause, target.title),
                 .text_position = TextPosition{
                     1 + static_cast<int>(std::ranges::count(before, '\n')),
                     1 + static_cast<int>(before.size() - start),
                     std::string(text.substr(start, text.find_first_of("\r\n", start) - start))}});
        }
    }
    return findings;
}

Findings check_tables_fit(const TextureSet& loaded, const Target& target) {
    Findings findings;
    const Origin& top = loaded.wads().back().origin();
    const std::size_t longest = std::max(loaded.textures().size(), loaded.flats().size());
    if (loaded.layout() == ListLayout::strife && !loaded.rules().loading.reads_strife_lists)
        findings.push_back(
            {&strife_list, top,
             fmt::format("a texture list has Strife's layout, on which {} crashes at start-up",
                         target.title)});
    if (!loaded.rules().loading.accumulates_lists && longest > max_table_size)
        findings.push_back(
            {.rule = &too_many_textures,
             .origin = top,
             .message = fmt::format("there are {} and {}, and {} can number only 32,767 of each",
                                    counted(loaded.textures().size(), "texture"),
                                    counted(loaded.flats().size(), "flat"), target.title),
             .amount = longest});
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
    for (const std::span<const Texture> table : {loaded.textures(), loaded.flats()})
        for (const Texture& texture : table)
            if (texture.kind == TextureKind::scripted && !texture.is_hidden &&
                !all.base.holds(texture.source))
                changed.push_back(&texture);
    Findings findings = check_patches(changed, target);
    append(findings, check_drawing(own, target));
    return findings;
}

} // namespace

const RuleGroup list_rules{"Doom: texture lists", all_list_rules};

PackCheck check_packs(const Mod& mod) {
    const Target& target = mod.target();
    PackCheck check;
    Findings& findings = check.findings;
    const std::vector<Wad> wads = sound_wads(mod.own(), target, findings);
    check.packs = wads.size();
    if (wads.empty())
        return check;

    std::optional<TextureSet> sound;
    if (wads.size() < mod.own().size())
        sound.emplace(stacked(mod.base(), wads), mod.rules(), findings);
    else
        append(findings, mod.texture_findings());
    const TextureSet& loaded = sound ? *sound : mod.textures();
    const Packs all(mod.base(), wads, target);
    append(findings, check_load_order(all, loaded, mod));
    append(findings, check_tables_fit(loaded, target));
    append(findings, check_scripts(loaded, target));
    append(findings, check_animations(loaded, target));
    append(findings, check_textures(all, loaded, target));
    for (const Pack& pack : all.packs)
        append(findings, check_hidden(pack));
    check.lacks_game = !mod.knows_every_texture() && !loaded.has_palette();
    if (check.lacks_game)

        findings.push_back({&checked_without_game, wads.front().origin(),
                            "no IWAD is loaded, so the game's own patches count as missing; pass "
                            "it as --base"});
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    check.textures = loaded.textures().size();
    check.flats = loaded.flats().size();
    return check;
}

bool holds_without_game(const Rule& rule) {
    return &rule == &unreadable_file || &rule == &strife_list || &rule == &too_many_textures ||
           &rule == &broken_textures_lump;
}

} // namespace mw::doom
