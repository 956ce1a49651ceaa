#include "packs/check/faults.hpp"

#include <algorithm>

namespace mw::doom {
namespace {

const Rule broken_animation{
    "broken-animation", Severity::error, "An animation's last frame is absent or before its first.",
    "Most ports quit at start-up. A pack that replaces a range's first flat must hold all of it."};
const Rule animation_spans_files{
    "animation-spans-files", Severity::warning,
    "An animation runs from one WAD's flat to another's.",
    "Every flat in between becomes a frame. A pack that replaces a range's last flat must hold all "
    "of it."};
const Rule animation_lost{"animation-lost", Severity::warning,
                          "An animation or switch is not in the table that the target uses.",
                          "Only the last ANIMATED and the last SWITCHES count."};
const Rule broken_switch{"broken-switch", Severity::warning, "A switch's texture does not exist.",
                         "The switch does not change. Vanilla quits at start-up."};

// What is wrong with the animation, and whether the target quits over it.
std::optional<std::pair<std::string, bool>> fault_in(const Animation& animation, FrameRange range,
                                                     const DoomStrictness& quits_on) {
    if (!range.first)
        return std::nullopt;
    if (!range.last)
        return std::pair("has no last frame", quits_on.broken_animation);
    if (*range.last < *range.first)
        return std::pair("ends before it begins; a pack that replaces a range's first frame must "
                         "hold all of its frames in order",
                         quits_on.broken_animation);
    if (*range.last == *range.first && quits_on.single_frame_animation)
        return std::pair("has only one frame", true);
    if (animation.tics <= 0)
        return std::pair("gives its frames no time", quits_on.broken_animation);
    return std::nullopt;
}

const Lump& lump_of(const TextureSet& set, Surface surface, int number) {
    return *set.table(surface)[number].source;
}

// These two leave out the names in `told`, and add their own to it.
Names lost_animations(const TextureTables& tables, const TextureSet& loaded, NameSet& told) {
    UsedNames firsts;
    for (const Animation& animation : loaded.animations())
        firsts[animation.surface].insert(animation.first);
    Names lost;
    for (const AnimationFrames& spelled : tables.animations)
        if (const Animation& meant = spelled.animation;
            !spelled.frames.empty() && spelled.entry == nullptr &&
            !firsts[meant.surface].contains(meant.first) && told.insert(meant.first).second)
            lost.push_back(meant.first);
    return lost;
}

Names lost_switches(const TextureTables& tables, const TextureSet& loaded,
                    const NameSet& lost_walls, NameSet& told) {
    for (const Switch& pair : loaded.switches())
        told.insert(pair.off);
    Names lost;
    for (const Switch& pair : tables.switches)
        if ((loaded.texture(pair.off) != nullptr || lost_walls.contains(pair.off)) &&
            told.insert(pair.off).second)
            lost.push_back(pair.off);
    return lost;
}

// A stock pair that the game never had is for a greater game than this one.
Names missing_halves(const TextureSet& loaded, const NameSet& lost_walls) {
    Names missing;
    for (const Switch& pair : loaded.switches()) {
        const bool is_stock = std::ranges::count(loaded.iwad().stock.switches, pair) > 0;
        for (const LumpName half : {pair.off, pair.on})
            if (loaded.find(Surface::wall, half) == nullptr &&
                (!is_stock || lost_walls.contains(half)))
                missing.push_back(half);
    }
    return missing;
}

std::string why_lost(const TextureSet& loaded, LumpName table, const Target& target) {
    const Lump* used = find_lump(loaded.wads(), table);
    return loaded.rules().loading.reads_boom_tables && used != nullptr
               ? fmt::format("only the {} of {} counts", table, file_of(*used))
               : fmt::format("{} does not read {}", target.title, table);
}

constexpr const Rule* all_animation_rules[] = {&broken_animation, &animation_spans_files,
                                               &animation_lost, &broken_switch};

} // namespace

const RuleGroup animation_rules{"Doom: animations and switches", all_animation_rules};

Findings check_animations(const TextureSet& loaded, const Target& target) {
    Findings findings;
    for (const Animation& animation : loaded.animations()) {
        const FrameRange range = loaded.frames(animation);
        const auto add = [&](const Rule& rule, int number, std::string_view fault) -> Finding& {
            return findings.emplace_back(finding_about(
                rule, lump_of(loaded, animation.surface, number).origin(),
                name_of(animation.surface), {animation.first, animation.last},
                fmt::format("the animation {} to {} {}", animation.first, animation.last, fault)));
        };
        if (const auto fault = fault_in(animation, range, loaded.rules().quits_on)) {
            const std::string outcome =
                fault->second ? fmt::format("; {} quits at start-up", target.title) : "";
            add(broken_animation, *range.first, fault->first + outcome).severity =
                error_if(fault->second);
        } else if (loaded.spans_files(animation)) {
            add(animation_spans_files, *range.last,
                fmt::format("starts in an earlier file, and so runs through {} flats; put all of "
                            "its frames in this one",
                            *range.last - *range.first + 1));
        }
    }
    return findings;
}

Findings check_lost_tables(const Packs& all, const TextureSet& loaded, const NameSet& lost_walls,
                           const Target& target) {
    Findings findings;
    NameSet told_animations;
    NameSet told_switches;
    const auto check = [&](const TextureTables& tables, const Wad& wad) {
        if (const Names lost = lost_animations(tables, loaded, told_animations); !lost.empty())
            findings.push_back(
                finding_about(animation_lost, wad.origin(), "animation", lost,
                              fmt::format("{} would stand still, since {}", some("animation", lost),
                                          why_lost(loaded, "ANIMATED", target))));
        if (const Names lost = lost_switches(tables, loaded, lost_walls, told_switches);
            !lost.empty())
            findings.push_back(finding_about(animation_lost, wad.origin(), "switch", lost,
                                             fmt::format("{} would not change, since {}",
                                                         some("switch", lost, "switches"),
                                                         why_lost(loaded, "SWITCHES", target))));
    };
    // A free IWAD has frames for animations that the original game lacks, and so its packs too.
    if (all.base.set.iwad().stands_in_for)
        for (const AnimationFrames& spelled : all.base.tables.animations)
            if (const LumpName first = spelled.animation.first;
                all.base.is_extra_wall(first) || first == "SWATER1")
                told_animations.insert(first);
    if (!all.base.set.wads().empty())
        check(all.base.tables, all.base.set.wads().back());
    for (const Pack& pack : all.packs)
        check(pack.tables, pack.wad);

    if (const Names missing = missing_halves(loaded, lost_walls); !missing.empty()) {
        const bool quits = loaded.rules().quits_on.missing_switch;
        findings.push_back(finding_about(
            broken_switch, all.packs.back().wad.origin(), "texture", missing,
            fmt::format("switches lack {}, so {}", some("texture", missing),
                        quits ? "vanilla quits at start-up" : "they do not change when pressed")));
        findings.back().severity = error_if(quits);
    }
    return findings;
}

} // namespace mw::doom
