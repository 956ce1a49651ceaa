#include "inputs.hpp"

#include "base/name.hpp"
#include "explain.hpp"

#include <algorithm>
#include <set>

namespace mw::mapcheck {
namespace {

bool is_named_as_archive(const Entry& entry) {
    constexpr std::string_view extensions[] = {".grp", ".wad", ".zip", ".pk3",
                                               ".ssi", ".rff", ".dat"};
    return std::ranges::any_of(extensions, [&](std::string_view extension) {
        return has_extension(entry.name, extension);
    });
}

std::optional<Archive> try_to_open(const Path& path, Findings& findings) {
    try {
        return Archive::open_any(path);
    } catch (const Error& error) {
        findings.push_back(unreadable(error));
        return std::nullopt;
    }
}

void add_inner_archives(const Archive& folder, Request& request, Findings& findings) {
    for (const Entry& entry : folder.entries())
        if (is_named_as_archive(entry))
            if (const auto inner = try_to_open(folder.origin(entry).file, findings);
                inner && inner->kind() != ArchiveKind::loose_file)
                request.inputs.push_back(*inner);
}

std::string comparable(const Path& path) {
    return path.lexically_normal().generic_string();
}

// `sources` are the files that gave a map or a finding.
void report_if_barren(const Archive& input, const std::set<std::string>& sources,
                      Findings& findings) {
    const auto is_source = [&](const Entry& entry) {
        return sources.contains(comparable(input.origin(entry).file));
    };
    if (sources.contains(comparable(input.path())) ||
        std::ranges::any_of(input.entries(), is_source))
        return;
    const Origin origin{input.path().string()};
    if (input.kind() == ArchiveKind::loose_file)
        findings.push_back({&unreadable_file, origin, "neither a map nor an archive"});
    else
        findings.push_back({&no_maps, origin, "holds no map, so nothing in it was checked"});
}

} // namespace

std::vector<MapJob> find_maps(std::span<const Path> paths, Request& request, Findings& findings) {
    std::vector<Archive> named;
    for (const Path& path : paths)
        if (const auto input = try_to_open(path, findings)) {
            named.push_back(*input);
            request.inputs.push_back(*input);
            if (input->kind() == ArchiveKind::folder)
                add_inner_archives(*input, request, findings);
        }

    std::set<std::string> opened;
    std::erase_if(request.inputs, [&](const Archive& input) {
        return !opened.insert(comparable(input.path())).second;
    });

    std::vector<MapJob> jobs;
    std::set<std::string> sources;
    for (const MapFamily& family : families())
        for (MapJob& job : family.find_maps(request, findings)) {
            // A file that is named along with its folder must not be checked, or fixed, twice at
            // once.
            const bool is_new = sources.insert(comparable(job.origin.file)).second;
            if (is_new || !job.origin.entry.empty())
                jobs.push_back(std::move(job));
        }
    for (const Finding& finding : findings)
        sources.insert(comparable(finding.origin.file));
    for (const Archive& input : named)
        report_if_barren(input, sources, findings);
    return jobs;
}

} // namespace mw::mapcheck
