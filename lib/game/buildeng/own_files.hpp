#pragma once

#include "game/buildeng/mod.hpp"

// How the files that a user named become those that a port mounts.
namespace mw::build {

// The game that the options, a manifest or the files themselves tell of, and the port for it.
const Target& choose_port(const Mod::Files& files, const ModOptions& options);

// The RFFs that Blood opens by name, if `folder` holds them.
std::vector<Archive> rffs_in(const Archive& folder, Findings& findings);

// Gives the add-on's files the names that `target` knows them by, and adds the archives among them
// that it mounts by default or for the manifest's sake.
void arrange_for(const Target& target, Mod::Files& files);

// Adds the archives that the loadgrp statements of `first_pass` name. False if there are none.
bool add_loadgrp_archives(const Mod& first_pass, Mod::Files& files);

} // namespace mw::build
