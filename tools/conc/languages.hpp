#pragma once

#include "cli/arguments.hpp"
#include "script/voxels.hpp"

namespace mw::conc {

// A script that was named on the command line, or found at the top of an add-on that was.
struct Root {
    const cli::Arguments& arguments;
    Blob file;
    script::FileSearch search;
};

// What came of reading a root and all that it includes.
struct Reading {
    script::Sources sources; // With the findings.
    const Target* target;
    std::vector<script::VoxelDefinition> voxels;
    std::string remark;   // For the summary, if the script was read in a way that needs saying.
    std::string def_name; // From a CON script's setdefname.
};

struct Language {
    std::string_view file_pattern; // "*.con"; letter case is ignored.
    // Throws if the root itself is unreadable.
    Reading (*read)(Root root);
};

// Throws if the name is that of no language's files.
const Language& language_of(const Path& file);

// A root whose names are sought in its folder, then in `base`.
Root open_root(const Path& file, const LoadOrder& base, const cli::Arguments& arguments);

} // namespace mw::conc
