#include "lint/load_order.hpp"

#include "archive/selection.hpp"
#include "base/spelling.hpp"
#include "game/buildeng/mounting.hpp"
#include "game/buildeng/pack.hpp"

#include <algorithm>
#include <map>

namespace mw::lint {

namespace {

const Rule add_on_loses{
    "add-on-loses", Severity::warning, "The game loads an earlier archive's copy of a file.",
    "Build ports prefer loose files to ZIPs and ZIPs to GRPs whatever their order, and DOS Shadow "
    "Warrior mounts its own GRP last. Ship the file loose, or in the kind of archive that wins."};

const Rule name_not_found{"name-not-found", Severity::error,
                          "No archive holds a file of this name.",
                          "Check the spelling, and that every archive is named with --base."};

constexpr const Rule* mounting_rules[] = {&build::archive_not_mounted, &add_on_loses,
                                          &build::path_flattened, &name_not_found};

// A finding if `meant`, which was given last, is not the copy that the target loads from `mounted`.
Findings check_winner(const ArchivedFile& meant, const LoadOrder& mounted, const Target& target) {
    const bool is_mounted = std::ranges::any_of(mounted.archives(), [&](const Archive& archive) {
        return archive.find(meant.name()) == meant.entry;
    });
    const auto winner = mounted.find(meant.name());
    if (!is_mounted || winner->entry == meant.entry || same_contents(*winner, meant))
        return {};
    const std::string reason =
        winner->archive.kind() == ArchiveKind::grp
            ? fmt::format(
                  "DOS {} mounts the base game's GRP last, unlike its ports; ship the file loose",
                  target.title)
            : fmt::format("{} prefers any {} to a {}", target.title,
                          name_of(winner->archive.kind()), name_of(meant.archive.kind()));
    return {{&add_on_loses, meant.origin(),
             fmt::format("this copy loses to {}: {}", winner->origin().describe(), reason)}};
}

// The copies of each name that fits `pattern`, the winner first.
std::map<Name, std::vector<ArchivedFile>> copies_of(const Name& pattern, const LoadOrder& files) {
    std::map<Name, std::vector<ArchivedFile>> copies;
    for (const Archive& archive : files.archives())
        for (const Entry& entry : archive.entries())
            if (const Name name(entry.name); matches_wildcard(pattern.text(), name.text()))
                copies[name].push_back({archive, &entry});
    for (auto& [name, stack] : copies)
        std::ranges::reverse(stack);
    return copies;
}

Finding not_found(const std::string& name, const LoadOrder& files) {
    SpellingHint hint(name);
    for (const Archive& archive : files.archives())
        for (const Entry& entry : archive.entries())
            hint.consider(entry.name);
    return {&name_not_found, {name}, fmt::format("no mounted archive holds it{}", hint.suffix())};
}

} // namespace

const RuleGroup load_order_rules{"Build add-ons: the load order", mounting_rules};

Findings check_load_order(const build::Mod& mod) {
    Findings findings;
    const LoadOrder mounted = build::as_mounted(mod.base().with(mod.own()), mod.target(), findings);
    for (const Entry& entry : mod.own().entries())
        append(findings, check_winner({mod.own(), &entry}, mounted, mod.target()));
    return findings;
}

std::vector<std::vector<ArchivedFile>> find_copies(const std::string& pattern,
                                                   const MountedBase& base, Findings& findings) {
    std::vector<std::vector<ArchivedFile>> found;
    for (auto& [name, copies] : copies_of(Name(pattern), base.mounted)) {
        found.push_back(std::move(copies));
        append(findings, check_winner(*base.given.find(name.text()), base.mounted, *base.target));
    }
    if (found.empty())
        findings.push_back(not_found(pattern, base.mounted));
    return found;
}

} // namespace mw::lint
