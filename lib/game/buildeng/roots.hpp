#pragma once

#include "script/def/def.hpp"

// The scripts that a Build add-on starts from, so that none of its own is skipped in silence.
namespace mw::build {

class Mod;

enum class RootKind { con, def };

// The root that takes the place of the usual one: the first there is of the user's, addon.json's,
// GAMEINFO.TXT's, setdefname's and the .grpinfo's. A name that leads to no file is a finding, but
// for addon.json's, which are checked with the rest of it.
std::optional<script::FoundFile> find_named_root(RootKind kind, const Mod& mod, Findings& findings);

// Nothing if `name` is empty or leads to no file.
std::optional<script::FoundFile> find_root(std::string_view name, const Mod& mod);
// Those of `names` that are there.
std::vector<script::FoundFile> find_roots(std::span<const std::string> names, const Mod& mod);

// The scripts that the add-on asks to have read after the root.
std::vector<script::FoundFile> find_modules(RootKind kind, const Mod& mod, Findings& findings);

// A root from outside the mod also finds the files beside it.
script::FileSearch search_for(const script::FoundFile& root, const Mod& mod);

struct GuessedRoots {
    std::vector<ArchivedFile> roots;
    std::vector<std::string> for_other_ports; // Their usual roots, and the files that those name.
};

// Of the add-on's scripts that are not among those `read` and that no other includes, the ones that
// can be loaded as roots, as a launcher would name them. A module or a variant for another port
// would raise false alarms, so the others get a finding instead, as all do if the root `was_named`.
GuessedRoots guess_roots(RootKind kind, const Mod& mod, std::span<const Origin> read,
                         bool was_named, Findings& findings);

} // namespace mw::build
