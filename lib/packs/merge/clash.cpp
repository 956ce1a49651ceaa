#include "packs/merge/clash.hpp"

#include "base/severity.hpp"
#include "base/text.hpp"

namespace mw::doom {
namespace {

constexpr std::string_view how_to_settle = "Choose with --on-clash first, last or rename.";

const Rule texture_clash{"texture-clash", Severity::error,
                         "Packs give one texture name different looks.", how_to_settle};
const Rule flat_clash{"flat-clash", Severity::error, "Packs give one flat name different looks.",
                      how_to_settle};
const Rule animation_clash{"animation-clash", Severity::error,
                           "Packs animate the same frames differently.", how_to_settle};
const Rule switch_clash{"switch-clash", Severity::error,
                        "Packs pair one switch texture with different others.", how_to_settle};
const Rule lump_clash{"lump-clash", Severity::error,
                      "Packs hold different lumps or maps under one name.", how_to_settle};
const Rule palette_clash{"palette-clash", Severity::error,
                         "A pack's own palette would recolour the others.", how_to_settle};
struct ClashWording {
    const Rule* rule;
    std::string_view noun;
    std::string_view fault;
    Severity once_settled; // A warning where the loser cannot simply go by another name.
};

// In the order of Clash::Kind.
const ClashWording clash_wordings[] = {
    {&texture_clash, "texture", "looks different", Severity::note},
    {&flat_clash, "flat", "looks different", Severity::note},
    {&animation_clash, "animation", "has other frames or another speed", Severity::note},
    {&switch_clash, "switch", "turns into another texture", Severity::note},
    {&lump_clash, "lump", "is different", Severity::warning},
    {&palette_clash, "lump", "colours every pack's pictures, and is different", Severity::warning},
};

std::string file_behind(const Clash::Side& side, std::span<const Pack> packs) {
    return side.map_file ? side.map_file->describe() : file_of(packs[side.pack].wad);
}

std::string files_in(const Clash& clash, std::span<const Pack> packs, OnClash policy) {
    std::vector<Clash::Side> sides = clash.losers;
    sides.insert(policy == OnClash::last ? sides.end() : sides.begin(), clash.winner);
    std::ranges::stable_sort(sides, {}, &Clash::Side::pack);
    std::vector<std::string> files;
    for (const Clash::Side& side : std::span(sides).first(sides.size() - 1))
        files.push_back(file_behind(side, packs));
    return fmt::format("{} and {}", listed(files), file_behind(sides.back(), packs));
}

Finding clash_finding(const Clash& clash, std::span<const Pack> packs, OnClash policy) {
    const ClashWording& wording = clash_wordings[static_cast<int>(clash.kind)];
    const Wad& winner = packs[clash.winner.pack].wad;
    const bool base_wins = clash.kind == Clash::Kind::palette && winner.find(clash.name) == nullptr;
    const std::string outcome =
        policy == OnClash::stop
            ? "choose with --on-clash first, last or rename"
            : fmt::format("{}'s {}", base_wins ? "the base" : file_behind(clash.winner, packs),
                          policy == OnClash::rename ? "keeps the name" : "was kept");
    const Clash::Side& loser = clash.losers.back();
    Finding finding =
        finding_about(*wording.rule, loser.map_file.value_or(packs[loser.pack].wad.origin()),
                      wording.noun, {clash.name},
                      fmt::format("{} {} {} in {}; {}", wording.noun, clash.name, wording.fault,
                                  files_in(clash, packs, policy), outcome));
    if (policy != OnClash::stop)
        finding.severity = wording.once_settled;
    if (policy != OnClash::stop && clash.name == "PLAYPAL")
        finding.message += ", and the other packs' pictures were converted to it";
    return finding;
}

std::optional<Finding> other_iwad_finding(std::span<const Pack> packs, const Names& disputed,
                                          OnClash policy) {
    std::vector<std::string> files;
    std::optional<Origin> first;
    NameSet restated;
    for (const Pack& pack : packs) {
        const Names names = pack.walls_with(Change::restated);
        if (names.empty())
            continue;
        files.push_back(file_of(pack.wad));
        first = first.value_or(pack.wad.origin());
        restated.insert(names.begin(), names.end());
    }
    if (!first)
        return std::nullopt;
    Finding finding = finding_about(
        list_for_other_iwad, *first, "texture", disputed,
        fmt::format("{} redefined without a new picture by {}: a sign of a list made for another "
                    "IWAD; pass that IWAD (such as DOOM2.WAD) as --base",
                    counted(restated.size(), "stock texture is", "stock textures are"),
                    listed(files)));
    Names overruled;
    for (const Pack& pack : packs)
        for (const LumpName name : pack.walls_with(Change::deliberate))
            if (restated.erase(name) > 0)
                overruled.push_back(name);
    if (!overruled.empty())
        finding.message +=
            fmt::format("; for {}, another pack's real change wins", some("texture", overruled));
    if (!disputed.empty())
        finding.message += fmt::format("; the lists disagree on {}, which --on-clash {}",
                                       some("texture", disputed),
                                       policy == OnClash::stop ? "can settle" : "settled");
    finding.severity = error_if(!disputed.empty() && policy == OnClash::stop);
    return finding;
}

constexpr const Rule* all_clash_rules[] = {&texture_clash,      &flat_clash, &animation_clash,
                                           &switch_clash,       &lump_clash, &palette_clash,
                                           &list_for_other_iwad};

} // namespace

const Rule list_for_other_iwad{
    "list-for-other-iwad", Severity::warning,
    "A pack repeats the texture list of another IWAD than the base.",
    "Its stock textures then seem to be changes. Pass that IWAD as --base."};

const RuleGroup clash_rules{"Doom: clashes in a merge", all_clash_rules};

Findings clash_findings(std::span<const Clash> clashes, std::span<const Pack> packs,
                        OnClash policy) {
    Findings findings;
    Names disputed;
    for (const Clash& clash : clashes) {
        if (clash.restated)
            disputed.push_back(clash.name);
        else
            findings.push_back(clash_finding(clash, packs, policy));
    }
    if (auto finding = other_iwad_finding(packs, disputed, policy))
        findings.push_back(std::move(*finding));
    return findings;
}

} // namespace mw::doom
