#include "game/buildeng/mounting.hpp"

#include "game/buildeng/tile_set.hpp"
#include "target/mount_rules.hpp"

#include <algorithm>

namespace mw::build {
namespace {

bool takes_grp_slot(const Archive& archive) {
    return archive.kind() == ArchiveKind::grp || archive.kind() == ArchiveKind::ssi;
}

bool can_mount(const MountRules& rules, ArchiveKind kind) {
    return (kind != ArchiveKind::zip || rules.reads_zip) &&
           (kind != ArchiveKind::ssi || rules.reads_ssi) &&
           (kind != ArchiveKind::rff || rules.reads_rff);
}

// The game unpacked into a folder stands for its GRP, and so does not beat an add-on's.
int mount_rank(const Archive& archive, const Archive* game) {
    if (archive.kind() == ArchiveKind::folder && game != nullptr && archive.path() == game->path())
        return 0;
    if (archive.kind() == ArchiveKind::folder || archive.kind() == ArchiveKind::loose_file)
        return 2;
    return archive.kind() == ArchiveKind::zip ? 1 : 0;
}

std::vector<Archive> mountable(const LoadOrder& given, const Target& target, Findings& findings) {
    const MountRules& rules = mount_rules(target);
    std::vector<Archive> archives;
    int grps = 0;
    for (const Archive& archive : given.archives()) {
        const Origin origin{archive.path().string()};
        if (!can_mount(rules, archive.kind()))
            findings.push_back({&archive_not_mounted, origin,
                                fmt::format("{} reads no {} archives; repack it as a GRP",
                                            target.title, name_of(archive.kind()))});
        else if (takes_grp_slot(archive) && rules.grp_slots > 0 && ++grps > rules.grp_slots)
            findings.push_back({&archive_not_mounted, origin,
                                fmt::format("{} mounts {} GRPs and this is number {}; merge some",
                                            target.title, rules.grp_slots, grps)});
        else
            archives.push_back(archive);
    }
    return archives;
}

LoadOrder ranked(std::vector<Archive> archives, const LoadOrder& given, const Target& target) {
    const auto game = std::ranges::find_if(given.archives(), holds_game_art);
    if (mount_rules(target).ranks_by_kind)
        std::ranges::stable_sort(archives, {}, [&](const Archive& archive) {
            return mount_rank(archive, game == given.archives().end() ? nullptr : &*game);
        });
    LoadOrder mounted;
    for (Archive& archive : archives)
        mounted.mount(std::move(archive));
    return mounted;
}

} // namespace

const Rule archive_not_mounted{
    "archive-not-mounted", Severity::error, "The port cannot mount this archive.",
    "The port does not read this kind of archive, or has no slot left for it, so none of its files "
    "are found. Repack it as a GRP, or merge it with another."};

bool holds_game_art(const Archive& archive) {
    return archive.find(art_file_name(0)) != nullptr || archive.find("PALETTE.DAT") != nullptr;
}

LoadOrder as_mounted(const LoadOrder& given, const Target& target, Findings& findings) {
    std::vector<Archive> archives = mountable(given, target, findings);
    if (const auto game = std::ranges::find_if(archives, takes_grp_slot);
        mount_rules(target).base_game_last && game != archives.end())
        std::rotate(game, game + 1, archives.end());
    return ranked(std::move(archives), given, target);
}

LoadOrder as_played(const LoadOrder& base, const Archive& add_on, const Target& target) {
    const LoadOrder given = base.with(add_on);
    return ranked({given.archives().begin(), given.archives().end()}, base, target);
}

} // namespace mw::build
