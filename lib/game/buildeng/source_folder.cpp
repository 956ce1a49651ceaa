#include "game/buildeng/source_folder.hpp"

#include "archive/source_folder.hpp"
#include "game/buildeng/art_source/assembly.hpp"

namespace mw::build {

std::vector<NamedFile> source_files(const Archive& folder, const LoadOrder& base,
                                    const ModOptions& options, Findings& findings) {
    std::vector<NamedFile> files = files_to_pack(folder, options.ignore);
    build_art_folders(folder.path(), files, {base, options.palette, options.jobs}, findings);
    return files;
}

} // namespace mw::build
