#include "load_rules.hpp"

#include "archive/selection.hpp"

#include <algorithm>

namespace mw::grptool {

const Rule add_on_loses{
    "add-on-loses", Severity::warning, "The game loads an earlier archive's copy of a file",
    "Build ports prefer loose files to ZIPs and ZIPs to GRPs whatever their order, and DOS Shadow "
    "Warrior mounts its own GRP last. Ship the file loose, or in the kind of archive that wins."};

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

} // namespace mw::grptool
