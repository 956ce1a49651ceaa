#include "archive/diff.hpp"

#include "archive/packing.hpp"
#include "archive/selection.hpp"
#include "base/name.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

namespace mw {
namespace {

struct Namesakes {
    std::vector<ArchivedFile> before;
    std::vector<ArchivedFile> after;
};

Archive named_to_match(const Archive& archive, const Archive& other) {
    if (archive.kind() != ArchiveKind::folder || other.kind() != ArchiveKind::grp)
        return archive;
    std::vector<NamedFile> files = files_of(archive);
    Findings unfit_names; // They show as differences.
    fit_names(files, ArchiveKind::grp, unfit_names);
    return Archive::gather(archive.path(), archive.kind(), std::move(files));
}

} // namespace

ArchiveDiff diff_archives(const Archive& before, const Archive& after,
                          std::span<const std::string> patterns) {
    std::map<Name, Namesakes> names;
    const auto add = [&](const Archive& archive, std::vector<ArchivedFile> Namesakes::*side) {
        for (const Entry& entry : archive.entries())
            if (patterns.empty() ||
                std::ranges::any_of(patterns, [&](const auto& p) { return names_entry(p, entry); }))
                (names[Name(entry.name)].*side).push_back({archive, &entry});
    };
    add(named_to_match(before, after), &Namesakes::before);
    add(named_to_match(after, before), &Namesakes::after);
    if (names.empty() && !patterns.empty())
        fail_usage("", "nothing on either side is named {}", listed(patterns));

    ArchiveDiff diff;
    for (const auto& [name, files] : names) {
        for (std::size_t i = 0; i < std::max(files.before.size(), files.after.size()); ++i) {
            const auto ith = [i](const std::vector<ArchivedFile>& side) {
                return i < side.size() ? std::optional(side[i]) : std::nullopt;
            };
            FileChange change{ith(files.before), ith(files.after)};
            if (change.before && change.after && same_contents(*change.before, *change.after))
                ++diff.unchanged;
            else
                diff.changes.push_back(std::move(change));
        }
    }
    return diff;
}

} // namespace mw
