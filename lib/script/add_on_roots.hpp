#pragma once

#include "script/def/def.hpp"

// Where to start, so that a check passes over none of a Build add-on's own scripts in silence.
namespace mw::script {

enum class RootKind { con, def };

// The roots that take the place of the usual ones.
struct NamedRoots {
    std::optional<ArchivedFile> con;
    std::optional<ArchivedFile> def;
};

// `files` is the add-on over its base. Each root is the one that the user typed or else, for
// EDuke32, the one in the .grpinfo that lies beside the add-on under its name, or in it. A name
// that leads to no file is a finding.
NamedRoots find_named_roots(const Archive& add_on, const LoadOrder& files, const Target& target,
                            const def::AddOnInfo& typed, Findings& findings);

// Of the add-on's scripts that are not among those `read` and that no other includes, the ones that
// can be checked as roots. A module or a variant for another port would raise false alarms, so the
// others get a finding instead, as all do if the root `was_named`.
std::vector<ArchivedFile> guess_roots(RootKind kind, const Archive& add_on, const LoadOrder& files,
                                      const Target& target, std::span<const Origin> read,
                                      bool was_named, Findings& findings);

// Several roots often include the same files.
void drop_repeats(Findings& findings);

} // namespace mw::script
