#include "faults.hpp"
#include "merge_output.hpp"
#include "rules.hpp"

namespace mw::wadtex {
namespace {

const Rule look_not_kept{
    "look-not-kept", Severity::error,
    "The merged WAD would not show a texture, flat or animation as its pack does.",
    "Usually a lump of the base and one of a pack share a name that the target does not keep "
    "apart. Rename the pack's, or choose another target."};

// The extras that show in the result: the packs' over the base's.
NameMap<const Texture*> extras_shown(const Base& base, const Tables& tables) {
    NameMap<const Texture*> extras;
    for (const Wall& extra : base.tables.extras)
        if (base.wall(extra.name()) == nullptr)
            extras[extra.name()] = &extra.texture;
    for (const Wall& extra : tables.extras)
        extras[extra.name()] = &extra.texture;
    return extras;
}

Names walls_not_kept(const Base& base, const Tables& tables, const TextureSet& loaded,
                     const Target& target) {
    Names wrong;
    const auto compare = [&](const Texture& wanted, const Texture* got) {
        if (got == nullptr || !loaded.painter().same_look(wanted, *got))
            wrong.push_back(wanted.name());
    };
    for (const Wall& wall : tables.walls)
        compare(wall.texture, loaded.listed_texture(wall.name()));

    // The target may not read these, but they must come through for the ports that do.
    if (const auto extras = extras_shown(base, tables); !extras.empty()) {
        const TextureSet extended =
            load_soundly({loaded.wads().begin(), loaded.wads().end()}, as_intended(target));
        for (const auto& [name, extra] : extras)
            if (!extra->lacks_patches())
                compare(*extra, extended.texture(name));
    }
    std::ranges::sort(wrong, std::less());
    return wrong;
}

Names flats_not_kept(const Base& base, const Tables& tables, const TextureSet& loaded) {
    // A base that is not a whole game may lack the markers that the target needs, merge or no
    // merge.
    const bool finds_flats =
        loaded.rules().loading.has_sections || find_lump(base.set.wads(), "F_START") != nullptr;
    std::map<LumpName, const Lump*> wanted;
    for (const Flat& flat : base.tables.flats)
        if (base.set.flat(flat.name) == flat.lump)
            wanted[flat.name] = flat.lump;
    for (const Flat& flat : tables.flats)
        wanted[flat.name] = flat.lump;
    Names wrong;
    for (const auto& [name, lump] : wanted)
        if (const Lump* got = finds_flats ? loaded.flat(name) : find_lump(loaded.wads(), name);
            got == nullptr || !same_bytes(*got, *lump))
            wrong.push_back(name);
    return wrong;
}

// One that no longer plays, or that sweeps up other files' flats, is for check_animations to tell.
Names animations_not_kept(const Tables& tables, const TextureSet& loaded) {
    Names changed;
    for (const Cycle& cycle : tables.cycles) {
        const Names frames = frames_in(loaded, cycle.animation);
        if (cycle.frames.empty() || frames.empty() || loaded.spans_files(cycle.animation))
            continue;
        // The base's flats stay in the base, where a repeated frame has no alias.
        const bool has_repeats = NameSet(frames.begin(), frames.end()).size() < frames.size();
        if (has_repeats ? frames.size() != cycle.frames.size() : frames != cycle.frames)
            changed.push_back(cycle.animation.first);
    }
    return changed;
}

} // namespace

std::vector<const Rule*> verify_rules() {
    return {&look_not_kept};
}

Findings verify_merged(const Base& base, const Tables& tables, const Wad& result,
                       const Target& target) {
    const TextureSet loaded =
        load_soundly(stacked(base.set.wads(), {&result, 1}), doom_rules(target));
    Findings findings = check_animations(loaded, target);
    const PerSurface<Names> wrong{walls_not_kept(base, tables, loaded, target),
                                  flats_not_kept(base, tables, loaded)};
    for (const Surface surface : both_surfaces)
        if (!wrong[surface].empty())
            findings.push_back(finding_about(
                look_not_kept, result.origin(), name_of(surface), wrong[surface],
                fmt::format("in {}, {} would not look as before; see whether a pack has a flat, "
                            "sprite or other lump named like a patch or flat of the base",
                            target.title, some(name_of(surface), wrong[surface]))));

    if (const Names changed = animations_not_kept(tables, loaded); !changed.empty())
        findings.push_back(
            finding_about(look_not_kept, result.origin(), "animation", changed,
                          fmt::format("{} would run through other frames than before",
                                      some("animation", changed))));
    return findings;
}

} // namespace mw::wadtex
