#pragma once

#include "add_on.hpp"
#include "cli/arguments.hpp"
#include "game/buildeng/actors.hpp"
#include "game/buildeng/definitions.hpp"

#include <set>

// The parts of `check`, in the order in which they run.
namespace mw::grptool {

// What the CON and DEF scripts came to.
struct Scripts {
    std::optional<build::GameScript> game;
    build::Definitions definitions;
    std::unordered_set<Name> used;      // The scripts themselves, and every file that they name.
    bool complete = true;               // No script is missing that would name further files.
    std::vector<std::string> unchecked; // Names that only the game's data could settle.
};

// The tiles that the game would have. Where only its data could tell, a tile is taken to be there.
struct Art {
    build::TileSet tiles;
    build::TileSet stock;
};

Scripts check_scripts(const AddOn& add_on, const cli::Arguments& arguments, Findings& findings);
Art check_art(const AddOn& add_on, const Scripts& scripts, Findings& findings);
void check_actors(const AddOn& add_on, const Scripts& scripts, const Art& art, Findings& findings);
void check_files(const AddOn& add_on, const Scripts& scripts, Findings& findings);

// "tiles 3-5, 9".
std::string ranges_of(const std::set<int>& tiles);

extern const Rule actor_without_art;

std::vector<const Rule*> art_rules();
std::vector<const Rule*> file_rules();

} // namespace mw::grptool
