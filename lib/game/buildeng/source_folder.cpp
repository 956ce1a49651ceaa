#include "game/buildeng/source_folder.hpp"

#include "archive/folder.hpp"
#include "archive/ignore_list.hpp"
#include "game/buildeng/art_source/assembly.hpp"

namespace mw::build {

Archive as_packed(const Archive& folder, const LoadOrder& base, const ModOptions& options,
                  Findings& findings) {
    return with_art_built(without_ignored(folder, options.ignore),
                          {base, options.palette, options.jobs}, findings);
}

Archive contents_to_show(const Archive& input, const ModOptions& options, Findings& findings) {
    if (input.kind() != ArchiveKind::folder)
        return input;
    Findings met;
    Archive packed = as_packed(input, open_base(options), options, met);
    std::erase_if(met, [](const Finding& finding) { return finding.severity == Severity::note; });
    append(findings, std::move(met));
    append(findings, skipped_files(packed));
    return packed;
}

} // namespace mw::build
