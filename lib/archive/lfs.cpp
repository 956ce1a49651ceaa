#include "archive/lfs.hpp"

#include "archive/rules.hpp"
#include "base/text.hpp"

#include <unordered_set>

namespace mw {

bool is_lfs_pointer(const Archive& archive, const Entry& entry) {
    constexpr std::uint64_t shortest = 120;
    constexpr std::uint64_t longest = 160;
    try {
        return entry.size >= shortest && entry.size <= longest &&
               archive.read(entry).text().starts_with("version https://git-lfs.github.com/spec/");
    } catch (const Error&) {
        return false; // Whoever needs the file says what is wrong.
    }
}

void report_lfs_pointers(const Archive& archive, Findings& findings) {
    if (archive.kind() == ArchiveKind::wad)
        return;
    Finding finding{
        .rule = &lfs_pointer, .origin = {archive.path().string()}, .lists_faults = true};
    std::vector<std::string> names;
    std::unordered_set<std::string> origins;
    for (const Entry& entry : archive.entries()) {
        if (!is_lfs_pointer(archive, entry))
            continue;
        names.push_back(entry.name);
        finding.objects.push_back(object("file", entry.name));
        origins.insert(archive.origin(entry).describe());
    }
    if (names.empty())
        return;
    std::erase_if(findings,
                  [&](const Finding& other) { return origins.contains(other.origin.describe()); });
    finding.message =
        fmt::format("{} {}, not the contents; run `git lfs pull`", listed(names, 5),
                    names.size() == 1 ? "is a Git LFS pointer" : "are Git LFS pointers");
    findings.push_back(std::move(finding));
}

} // namespace mw
