#pragma once

#include "script/def/def.hpp"

// The scripts that a Build add-on starts from, so that none of its own is passed over in silence.
namespace mw::build {

class Mod;

enum class RootKind { con, def };

// The root that takes the place of the usual one: the first there is of the user's, setdefname's
// and the .grpinfo's. A name that leads to no file is a finding.
std::optional<script::FoundFile> find_named_root(RootKind kind, const Mod& mod, Findings& findings);

// A root from outside the mod also finds the files beside it.
script::FileSearch search_for(const script::FoundFile& root, const Mod& mod);

// Of the add-on's scripts that are not among those `read` and that no other includes, the ones that
// can be loaded as roots, as a launcher would name them. A module or a variant for another port
// would raise false alarms, so the others get a finding instead, as all do if the root `was_named`.
std::vector<ArchivedFile> guess_roots(RootKind kind, const Mod& mod, std::span<const Origin> read,
                                      bool was_named, Findings& findings);

} // namespace mw::build
