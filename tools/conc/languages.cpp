#include "languages.hpp"

#include "base/text.hpp"
#include "con_language.hpp"
#include "ded_language.hpp"
#include "script/def/def.hpp"
#include "script/swvoxfil.hpp"
#include "script/voxeldef.hpp"

namespace mw::conc {
namespace {

Reading read_def_root(Root root) {
    Reading reading{script::Sources(std::move(root.search)), &root.arguments.target(Family::build)};
    // The name of another game's root file selects that game.
    const std::string_view name = leaf_of(root.file.origin().name());
    for (const Port port : {Port::sw, Port::blood})
        if (root.arguments.requested_target() == nullptr &&
            equal_ignoring_case(name, fmt::format("{}.def", target_of(port).name)))
            reading.target = &target_of(port);
    const script::FileId file = reading.sources.add_root(root.file);
    reading.voxels = script::def::read_def(reading.sources, file, *reading.target,
                                           script::def::Unsupported::keep)
                         .voxels;
    return reading;
}

Reading read_swvoxfil_root(Root root) {
    Reading reading{script::Sources(std::move(root.search)), &target_of(Port::sw)};
    const script::FileId file = reading.sources.add_root(root.file);
    reading.voxels = read_swvoxfil(reading.sources, file, *reading.target);
    return reading;
}

Reading read_voxeldef_root(Root root) {
    Reading reading{script::Sources(std::move(root.search)), &target_of(Port::zdoom)};
    reading.voxels = read_voxeldef(reading.sources, reading.sources.add_root(root.file));
    return reading;
}

// The first that fits a file's name reads it.
constexpr Language languages[] = {
    {"*.con", read_con_root},          {"*.def", read_def_root},      {"*.ded", read_ded_root},
    {"VOXELDEF*", read_voxeldef_root}, {"*.txt", read_swvoxfil_root},
};

} // namespace

const Language& language_of(const Path& file) {
    std::vector<std::string> patterns;
    for (const Language& language : languages) {
        if (matches_wildcard(language.file_pattern, file.filename().string()))
            return language;
        patterns.emplace_back(language.file_pattern);
    }
    fail_usage({}, "the name {} does not tell its language; scripts are named {}", file.string(),
               listed(patterns));
}

Root open_root(const Path& file, const LoadOrder& base, const cli::Arguments& arguments) {
    return {arguments, read_file(file), script::FileSearch(base, file)};
}

} // namespace mw::conc
